#pragma once

namespace cubewright {

class Workspace;

/// Asks what to film and how, and writes the film.
void offerFilm(Workspace& workspace);

} // namespace cubewright
