cubewright_library(ui PUBLIC Cubewright::core Qt6::Concurrent Qt6::OpenGLWidgets Qt6::PrintSupport Qt6::Svg Qt6::Widgets)
set_target_properties(cubewright_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(cubewright_ui PRIVATE
    <QApplication> <QBoxLayout> <QDockWidget> <QFileDialog> <QFutureWatcher> <QLabel> <QMainWindow> <QMatrix4x4> <QMenu>
    <QMessageBox> <QMouseEvent> <QOpenGLWidget> <QPainter> <QPushButton> <QSettings> <QTableView> <QTimer> <QToolButton>
    <QUndoStack> <deque> <random> <span> <stop_token> <expected>)
set_source_files_properties(help/manual.cpp PROPERTIES COMPILE_DEFINITIONS MANUAL_FOLDER="${manual_folder}")

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS
    ${resources}/decals/* ${resources}/examples/* ${resources}/icons/* ${resources}/shaders/* ${resources}/sprites/*)
qt_add_resources(cubewright_ui ui PREFIX / BASE ${resources} FILES ${files})
