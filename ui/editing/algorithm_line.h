#pragma once

#include "core/text/move_text.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace cubewright {

/// Where moves are typed or pasted. A mistake is selected and explained, and two readings get a button each.
class AlgorithmLine : public QWidget {
    Q_OBJECT

public:
    explicit AlgorithmLine(QWidget* parent = nullptr);

    /// Shown while the line is empty.
    void setExample(const QString& moves);
    void showFault(const QString& text, const TextFault& fault);

    /// The text has been taken.
    void finish();

signals:
    /// By Enter, or by the choice of a reading.
    void entered(const QString& text);
    /// The text has been taken, or the user has pressed Esc.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void hideFault();
    void labelReadings();

    QLineEdit* m_line;
    QLabel* m_mistake;
    std::array<QPushButton*, 2> m_readings{};
    QString m_text;
    TextFault m_fault;
};

} // namespace cubewright
