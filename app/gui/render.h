#pragma once

#include "core/puzzle/shape.h"

#include <QCommandLineParser>

namespace cubewright {

/// --render, and the options that go with it.
QList<QCommandLineOption> renderOptions();

/// Says what is wrong with those options, if anything is.
Result<void> checkRenderOptions(const QCommandLineParser& parser);

/// Writes the image or film that the options ask for: of their FILE, or else of a solved puzzle of this
/// shape.
Result<void> render(const QCommandLineParser& parser, const PuzzleShape& shape);

} // namespace cubewright
