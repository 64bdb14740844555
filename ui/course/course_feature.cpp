#include "ui/course/course_feature.h"

#include "ui/course/classroom.h"
#include "ui/course/contents_page.h"
#include "ui/course/lesson_page.h"
#include "ui/workspace/workspace.h"

#include <QStackedWidget>

namespace cubewright {

void installCourse(Workspace& workspace, FileActions& files)
{
    Panel* panel = workspace.addPanel(
        "course-panel", Classroom::tr("Learn"), Qt::LeftDockWidgetArea, [&](const Panel& dock) {
            auto* pages = new QStackedWidget;
            pages->setMinimumWidth(372);
            auto* classroom = new Classroom(workspace, files, dock, pages);
            pages->addWidget(new ContentsPage(workspace, *classroom));
            pages->addWidget(new LessonPage(workspace, *classroom));
            QObject::connect(classroom, &Classroom::changed, pages,
                             [=] { pages->setCurrentIndex(classroom->lesson() ? 1 : 0); });
            QObject::connect(classroom, &Classroom::interrupted, &dock, &Panel::hide);
            return pages;
        });
    workspace.addToggle(workspace.menu(Menu::Solve), "learn", Classroom::tr("&Learn"),
                        Qt::CTRL | Qt::SHIFT | Qt::Key_L, panel);
}

} // namespace cubewright
