#include "ui/entry/photo_slot.h"

#include "ui/widgets/widgets.h"

#include <QBoxLayout>

namespace cubewright {

PhotoSlot::PhotoSlot(QWidget* parent)
    : QWidget(parent), m_view(new PhotoView), m_title(noteLabel({}, QPalette::WindowText)),
      m_corner(iconButton("my-cube", tr("This Photo Shows Three Faces"),
                          [this] { m_view->layGrids(m_corner->isChecked()); })),
      m_remove(iconButton("remove", tr("Remove This Photo"), [this] {
          setPhoto({});
          emit edited();
      }))
{
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setMinimumHeight(m_remove->sizeHint().height());
    m_corner->setObjectName("three-faces");
    m_corner->setCheckable(true);
    m_remove->setObjectName("remove-photo");
    connect(m_view, &PhotoView::gridsChanged, this, &PhotoSlot::edited);

    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_corner);
    header->addWidget(m_remove);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(m_view, 1);
    refresh();
}

void PhotoSlot::setPhoto(std::optional<Photo> photo, const QString& name)
{
    m_view->setPhoto(std::move(photo));
    m_name = name;
    refresh();
}

void PhotoSlot::setWanted(WantedShot shot, const QString& title, const QString& instruction)
{
    m_view->setWanted(shot, instruction);
    m_emptyTitle = title;
    refresh();
}

void PhotoSlot::setOutcome(int size, bool isUsed)
{
    m_view->setOutcome(size, isUsed);
    refresh();
}

void PhotoSlot::refresh()
{
    const bool isFilled = m_view->photo().has_value();
    m_title->setText(isFilled ? m_name : m_emptyTitle);
    m_view->setAccessibleName(m_title->text());
    m_corner->setChecked(isFilled && m_view->grids().size() == 3);
    m_corner->setVisible(isFilled);
    m_remove->setVisible(isFilled);
}

} // namespace cubewright
