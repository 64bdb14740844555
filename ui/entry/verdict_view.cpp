#include "ui/entry/verdict_view.h"

#include "core/messages/repair_messages.h"
#include "ui/entry/draft.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace cubewright {

VerdictView::VerdictView(Draft& draft, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_cause(noteLabel()), m_advice(noteLabel({}, QPalette::WindowText)),
      m_repairs(new QVBoxLayout)
{
    m_cause->setObjectName("entry-verdict");
    m_advice->setObjectName("entry-advice");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_cause);
    column->addWidget(m_advice);
    column->addLayout(m_repairs);
    connect(&draft, &Draft::changed, this, &VerdictView::refresh);
    refresh();
}

std::vector<int> VerdictView::pointedAt() const
{
    const auto& repairs = m_draft.repairs();
    return repairs && m_pointedRepair < repairs->size() ? (*repairs)[m_pointedRepair].stickers
                                                        : std::vector<int>();
}

bool VerdictView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        auto* widget = static_cast<QWidget*>(watched);
        m_pointedRepair =
            std::max({m_repairs->indexOf(widget), m_repairs->indexOf(widget->parentWidget()), 0});
        emit pointingChanged();
    }
    return false;
}

void VerdictView::refresh()
{
    QStringList causes;
    for (const EntryRules::Finding& finding : m_draft.verdict().findings)
        causes << finding.sentence;
    // More than this is an echo of the same slip.
    causes = causes.mid(0, 2);
    if (causes.isEmpty())
        causes << progressText();
    m_cause->setText(causes.join(u' '));
    m_cause->setForegroundRole(m_draft.isImpossible() ? QPalette::BrightText : QPalette::WindowText);
    m_advice->setText(adviceText());
    m_advice->setVisible(!m_advice->text().isEmpty());

    m_pointedRepair = 0;
    while (const std::unique_ptr<QLayoutItem> item{m_repairs->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Repair& repair : m_draft.repairs().value_or(std::vector<Repair>())) {
        auto* row = new QWidget;
        auto* button = new QPushButton(repair.kind == Repair::Kind::Reassemble ? tr("Done") : tr("Fix"));
        button->setObjectName("repair");
        button->setAccessibleName(describe(repair));
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->addWidget(noteLabel(describe(repair), QPalette::WindowText), 1);
        layout->addWidget(button);
        row->installEventFilter(this);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, repair] { m_draft.apply(repair); });
        m_repairs->addWidget(row);
    }
}

QString VerdictView::progressText() const
{
    const int left = m_draft.blankCount();
    return left == 0 ? tr("✓ This is a possible puzzle.")
                     : tr("%Ln sticker(s) to go. Pick a colour and click, or type the colours’ letters row "
                          "by row.",
                          nullptr, left);
}

QString VerdictView::adviceText() const
{
    QStringList advice;
    if (const auto& repairs = m_draft.repairs(); repairs && repairs->empty()) {
        advice << tr("More than one thing is wrong. Compare the ringed stickers with your cube.");
    } else if (repairs && repairs->front().kind == Repair::Kind::Reassemble) {
        advice << tr("If the net matches your cube, the cube has been twisted or taken apart.");
        for (const EntryRules::Finding& finding : m_draft.verdict().findings)
            advice << finding.mending;
    }
    if (const auto count = static_cast<int>(m_draft.doubtful().size()); count > 0)
        advice << tr("The photos leave %n sticker(s) in doubt, marked “?”. Check them against your cube.",
                     nullptr, count);
    if (m_draft.shown() != m_draft.painted())
        advice << tr("Dotted stickers follow from the others. Paint over any that differs on your puzzle.");
    return advice.join(u' ');
}

} // namespace cubewright
