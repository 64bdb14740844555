#pragma once

#include "core/picture/image.h"

#include <QStringList>

namespace cubewright {

/// A greeting for a gift, and whose puzzle it is for coursework.
struct Card {
    static constexpr int maxFieldLength = 200;
    static constexpr int maxMessageLength = 1000;

    QString name;
    QString group;
    QString id;
    ImagePointer portrait;
    bool showOnOpen = false;
    QString to;
    QString from;
    QString message;

    bool isEmpty() const { return paragraphs().isEmpty() && !portrait; }

    /// These are translated plain text, and empty where the card has nothing to say.
    QString salutation() const;
    QString signature() const;
    /// The name, the class and the ID, a line for each.
    QString details() const;
    /// All of its text, in order.
    QStringList paragraphs() const;

    bool operator==(const Card&) const = default;
};

} // namespace cubewright
