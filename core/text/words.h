#pragma once

#include <QString>
#include <vector>

namespace cubewright {

/// A stretch of a line from someone's notes, and what it looks like when seen alone.
struct Word {
    enum class Kind {
        /// One move, with any brackets around it.
        Move,
        /// Moves without spaces that have an amount among them: RUR'.
        Moves,
        /// Moves without spaces, or the name of a piece: UFR.
        Letters,
        /// Brackets and other notation that has no letter.
        Sign,
        /// A word of some language.
        Prose,
        /// What is known to stand beside algorithms: a case's name, a length, a time, prose in brackets.
        Note,
        /// Words such as "twice", which change what the moves mean.
        Count,
        Number,
        /// Full stops and commas.
        Stop,
        /// None of these, and so perhaps a typing mistake.
        Other,
        /// What ends a name or a column: a colon, a dash, an arrow, a tab, a quotation mark, "or".
        Separator,
    };

    Kind kind;
    QStringView text;

    bool isNotation() const { return kind <= Kind::Sign; }
    bool isRemark() const { return kind == Kind::Prose || kind == Kind::Note; }
    /// Whether it has a prime or a number, which a name that is also a move has not.
    bool hasAmount() const;
};

/// The words of a line of plain characters. They are views of it.
std::vector<Word> wordsOf(const QString& line);

/// Whether a text has the name of a last-layer case, such as Ua, T-perm or OLL 21.
bool namesCase(const QString& text);

} // namespace cubewright
