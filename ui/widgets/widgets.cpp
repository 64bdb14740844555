#include "ui/widgets/widgets.h"

#include "ui/widgets/icons.h"

#include <QAction>
#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QPlainTextEdit>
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

QPlainTextEdit* textArea(const QString& text, int maxLength)
{
    auto* box = new QPlainTextEdit(text);
    box->setTabChangesFocus(true);
    box->setFixedHeight(4 * box->fontMetrics().lineSpacing() + 12);
    QObject::connect(box, &QPlainTextEdit::textChanged, box, [box, maxLength] {
        // As in a line edit, it is the end of what has just been put in that does not fit.
        for (QTextCursor cursor = box->textCursor(); box->toPlainText().size() > maxLength;) {
            const QSignalBlocker quiet(box);
            const int excess = static_cast<int>(box->toPlainText().size()) - maxLength;
            if (cursor.position() < excess)
                cursor.movePosition(QTextCursor::End);
            cursor.setPosition(cursor.position() - excess, QTextCursor::KeepAnchor);
            cursor.removeSelectedText();
        }
    });
    return box;
}

QIcon swatchOf(const QColor& colour)
{
    QPixmap square(32, 32);
    square.fill(Qt::transparent);
    QPainter painter(&square);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128), 2));
    painter.setBrush(colour);
    painter.drawRoundedRect(square.rect().adjusted(2, 2, -2, -2), 6, 6);
    painter.end();
    return square;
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
