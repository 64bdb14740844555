#pragma once

#include <QFrame>

class QLabel;

namespace cubewright {

/// The next move, large enough to follow with a real cube in hand.
class MoveCard : public QFrame {
public:
    MoveCard();

    /// `sign` is a move in notation or a symbol, and may be empty.
    void setText(const QString& sign, const QString& words);

private:
    QLabel* m_sign;
    QLabel* m_words;
};

} // namespace cubewright
