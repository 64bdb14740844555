#include "ui/course/contents_page.h"

#include "ui/course/card_view.h"
#include "ui/course/classroom.h"
#include "ui/course/guide_dialog.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

namespace cubewright {

ContentsPage::ContentsPage(Workspace& workspace, Classroom& classroom)
    : m_classroom(classroom), m_sizes(new QTabBar), m_list(static_cast<QScrollArea*>(scrolling(new QWidget))),
      m_begin(leadingButton())
{
    m_sizes->setObjectName("course-size");
    m_sizes->setAccessibleName(tr("Cube to learn"));
    for (const int size : {2, 3})
        m_sizes->addTab(cubeShape(size)->title);
    m_begin->setObjectName("begin-course");
    auto* guide = new QPushButton(icon("print"), tr("One-Page Guide…"));
    guide->setObjectName("printed-guide");

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_sizes);
    column->addWidget(m_list, 1);
    column->addWidget(m_begin);
    column->addWidget(guide);

    connect(m_sizes, &QTabBar::currentChanged, this, [this](int index) { m_classroom.setSize(index + 2); });
    connect(m_begin, &QPushButton::clicked, this, [this] { m_classroom.openLesson(m_next); });
    connect(guide, &QPushButton::clicked, this, [&] { showPrintedGuide(workspace, classroom.course()); });
    connect(&classroom, &Classroom::lessonReplaced, this, &ContentsPage::rebuild);
}

void ContentsPage::rebuild()
{
    if (m_classroom.lesson())
        return;
    const QSignalBlocker quiet(m_sizes);
    const std::vector<course::Lesson>& lessons = m_classroom.course().lessons();
    m_sizes->setCurrentIndex(m_classroom.course().size() - 2);
    const auto isNew = [this](const course::Lesson& lesson) {
        return m_classroom.gradeOf(lesson) == Classroom::Grade::New;
    };
    const auto firstNew = std::ranges::find_if(lessons, isNew);
    m_next = static_cast<int>(std::min(firstNew, lessons.end() - 1) - lessons.begin());
    m_begin->setText(firstNew == lessons.end() ? tr("Solve Another")
                     : m_next == 0             ? tr("Begin")
                                               : tr("Continue"));

    auto* entries = new QWidget;
    auto* column = new QVBoxLayout(entries);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (int index = 0; index < std::ssize(lessons); ++index) {
        auto* entry = new CardView(lessons[index].goal, CardView::Style::Entry);
        entry->setObjectName("lesson-" + lessons[index].key);
        entry->setChecked(index == m_next);
        if (const Classroom::Grade grade = m_classroom.gradeOf(lessons[index]);
            grade == Classroom::Grade::Unaided)
            entry->setBadge("star", tr("Done without a hint"));
        else if (grade == Classroom::Grade::Done)
            entry->setBadge("done", tr("Done"));
        connect(entry, &CardView::clicked, this, [this, index] { m_classroom.openLesson(index); });
        column->addWidget(entry);
    }
    column->addStretch();
    m_list->setWidget(entries);
}

} // namespace cubewright
