#include "ui/editing/algorithm_line.h"

#include "core/document/document.h"
#include "core/text/move_text.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace cubewright {

AlgorithmLine::AlgorithmLine(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_line(new QLineEdit),
      m_mistake(noteLabel({}, QPalette::BrightText))
{
    m_line->setObjectName("algorithm");
    m_line->setAccessibleName(tr("Moves to make"));
    m_line->setPlaceholderText(tr("Type or paste moves, such as %1").arg("R U R' U'"));
    // The usual limit would cut a long paste short without a word.
    m_line->setMaxLength(std::numeric_limits<int>::max());
    m_line->setTextMargins(4, 2, 4, 2);
    m_mistake->setObjectName("mistake");
    m_mistake->hide();
    auto* button = new QPushButton(tr("Turn"));
    button->setEnabled(false);
    setFocusProxy(m_line);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 8, 8, 2);
    grid->addWidget(m_mistake, 0, 0, 1, 2);
    grid->addWidget(m_line, 1, 0);
    grid->addWidget(button, 1, 1);

    connect(m_line, &QLineEdit::textChanged, this, [this, button](const QString& text) {
        m_mistake->hide();
        button->setEnabled(!text.isEmpty());
    });
    connect(m_line, &QLineEdit::returnPressed, button, &QPushButton::click);
    connect(button, &QPushButton::clicked, this, [this] { enter(m_line->text()); });
}

void AlgorithmLine::enter(const QString& text)
{
    const auto moves = readMoves(text, m_document.model().size());
    if (moves) {
        if (m_document.turn(*moves, Source::Paste)) {
            m_line->clear();
            emit finished();
        }
        return;
    }
    m_line->setText(text);
    m_line->setFocus();
    m_line->setSelection(static_cast<int>(moves.error().start), static_cast<int>(moves.error().length));
    m_mistake->setText(moves.error().sentence);
    m_mistake->show();
}

void AlgorithmLine::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_mistake->hide();
    emit finished();
}

} // namespace cubewright
