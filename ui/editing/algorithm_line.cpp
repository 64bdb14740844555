#include "ui/editing/algorithm_line.h"

#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace cubewright {

AlgorithmLine::AlgorithmLine(QWidget* parent)
    : QWidget(parent), m_line(new QLineEdit), m_mistake(noteLabel({}, QPalette::BrightText))
{
    m_line->setObjectName("algorithm");
    m_line->setAccessibleName(tr("Moves to make"));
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
    for (int index = 0; index < 2; ++index) {
        auto* reading = m_readings[index] = new QPushButton;
        reading->setObjectName(QString("reading-%1").arg(index + 1));
        reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        reading->setAutoDefault(true);
        reading->hide();
        grid->addWidget(reading, 1 + index, 0, 1, 2);
        connect(reading, &QPushButton::clicked, this, [this, index] {
            emit entered(QString(m_text).replace(m_fault.start, m_fault.length, m_fault.readings[index]));
        });
    }
    grid->addWidget(m_line, 3, 0);
    grid->addWidget(button, 3, 1);

    connect(m_line, &QLineEdit::textChanged, this, [this, button](const QString& text) {
        hideFault();
        button->setEnabled(!text.isEmpty());
    });
    connect(m_line, &QLineEdit::returnPressed, button, &QPushButton::click);
    connect(button, &QPushButton::clicked, this, [this] { emit entered(m_line->text()); });
}

void AlgorithmLine::setExample(const QString& moves)
{
    m_line->setPlaceholderText(tr("Type or paste moves, such as %1").arg(moves));
}

void AlgorithmLine::showFault(const QString& text, const TextFault& fault)
{
    m_line->setText(text);
    m_line->setFocus();
    m_line->setSelection(static_cast<int>(fault.start), static_cast<int>(fault.length));
    m_text = text;
    m_fault = fault;
    const bool isChoice = !fault.readings.isEmpty();
    m_mistake->setText(isChoice ? tr("This can be read in two ways. Which do you mean?") : fault.sentence);
    m_mistake->setForegroundRole(isChoice ? QPalette::WindowText : QPalette::BrightText);
    m_mistake->show();
    labelReadings();
    for (QPushButton* reading : m_readings)
        reading->setVisible(isChoice);
}

void AlgorithmLine::finish()
{
    m_line->clear();
    emit finished();
}

void AlgorithmLine::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
        return;
    }
    hideFault();
    emit finished();
}

void AlgorithmLine::resizeEvent(QResizeEvent* /*event*/)
{
    labelReadings();
}

void AlgorithmLine::hideFault()
{
    m_mistake->hide();
    for (QPushButton* reading : m_readings)
        reading->hide();
}

void AlgorithmLine::labelReadings()
{
    constexpr int margins = 48;
    constexpr qsizetype longest = 2000;
    for (qsizetype index = 0; index < m_fault.readings.size(); ++index) {
        const QString& reading = m_fault.readings[index];
        const QString ends =
            reading.size() > longest ? reading.left(longest / 2) + reading.right(longest / 2) : reading;
        m_readings[index]->setText(
            fontMetrics().elidedText(ends, Qt::ElideMiddle, width() - margins).replace("&", "&&"));
    }
}

} // namespace cubewright
