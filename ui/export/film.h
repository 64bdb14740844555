#pragma once

#include "core/document/puzzle.h"
#include "core/film/film_script.h"
#include "ui/viewport/off_screen.h"

namespace cubewright {

class Solvers;

enum class FilmSubject { History, Solution, Turntable };

/// What each subject is called on the command line.
inline constexpr std::array filmSubjectKeys{"history", "solution", "turntable"};

/// A film of a puzzle. Any thread may make it, and that throws std::bad_alloc.
struct Film {
    static constexpr int maxLength = 3840;

    Result<FilmScript> script(const Solvers& solvers, const Progress& progress = {}) const;
    /// One frame, at any size.
    Result<QImage> still(const FilmScript& script, double seconds, QSize pixels) const;
    /// As MP4, WebM or GIF, by the path's ending.
    Result<void> write(const QString& path, const Solvers& solvers, const Progress& progress = {}) const;

    Puzzle puzzle;
    /// Gives the camera, the view options and the background.
    Snapshot view;
    FilmSubject subject = FilmSubject::History;
    /// The points of the timeline, for a film of the history.
    int from = 0;
    int to = 0;
    double speed = 1;
    QSize size{1280, 720};
    bool showsMoves = false;
    OffScreen offScreen = OffScreen();
};

} // namespace cubewright
