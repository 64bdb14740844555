#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace cubewright {

class Document;

/// Where moves are typed or pasted. A mistake is selected and explained, and nothing is turned.
class AlgorithmLine : public QWidget {
    Q_OBJECT

public:
    explicit AlgorithmLine(Document& document, QWidget* parent = nullptr);

    /// As if the user had typed this and pressed Enter.
    void enter(const QString& text);

signals:
    /// The moves are made, or the user has pressed Esc.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document& m_document;
    QLineEdit* m_line;
    QLabel* m_mistake;
};

} // namespace cubewright
