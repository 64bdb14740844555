#pragma once

namespace cubewright {

/// Makes the application speak English properly: without this, counts would read "1 move(s)".
void installLanguage();

} // namespace cubewright
