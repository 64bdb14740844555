#include "ui/widgets/widgets.h"

#include "ui/widgets/icons.h"

#include <QAction>
#include <QDropEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace cubewright {
namespace {

class DropFilter final : public QObject {
public:
    DropFilter(QWidget* widget, std::function<void(const QStringList&, QPointF)> dropped)
        : QObject(widget), m_dropped(std::move(dropped))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
            event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList paths;
        for (const QUrl& url : drop->mimeData()->urls()) {
            if (url.isLocalFile())
                paths << url.toLocalFile();
        }
        if (paths.isEmpty())
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        // Later, so that the program that the files came from does not wait for a dialog of ours.
        if (event->type() == QEvent::Drop)
            QTimer::singleShot(0, this, [this, paths, point = drop->position()] { m_dropped(paths, point); });
        return true;
    }

private:
    std::function<void(const QStringList&, QPointF)> m_dropped;
};

} // namespace

QLabel* noteLabel(const QString& text, QPalette::ColorRole role)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    return label;
}

QString plainName(const QAction& action)
{
    static const QRegularExpression marks(R"(\(&.\)|&|…)");
    return action.text().remove(marks);
}

QToolButton* iconButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    return button;
}

QToolButton* iconButton(const QString& iconName, const QString& text, const std::function<void()>& trigger)
{
    auto* action = new QAction(icon(iconName), text);
    QObject::connect(action, &QAction::triggered, action, trigger);
    QToolButton* button = iconButton(action);
    button->setObjectName(iconName);
    action->setParent(button);
    return button;
}

QWidget* scrolling(QWidget* contents)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(contents);
    area->setMinimumWidth(std::max(contents->minimumSizeHint().width(), contents->minimumWidth()) +
                          area->verticalScrollBar()->sizeHint().width());
    return area;
}

void acceptFileDrops(QWidget* widget, const std::function<void(const QStringList&, QPointF)>& dropped)
{
    widget->setAcceptDrops(true);
    widget->installEventFilter(new DropFilter(widget, dropped));
}

} // namespace cubewright
