#include "core/text/state_text.h"

#include "core/cube/facelets.h"
#include "core/cube/notation.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <algorithm>

namespace cubewright {
namespace {

/// The faces, in the order in which a text gives them.
using FaceOrder = std::array<Face, 6>;

FaceOrder orderOf(std::string_view letters)
{
    FaceOrder order{};
    std::ranges::transform(letters, order.begin(),
                           [](char letter) { return allFaces[faceLetters.find(letter)]; });
    return order;
}

/// A text with a letter for each sticker and blanks for the rest, so that places in it are kept.
struct Letters {
    QString text;
    /// The initials of the labels that name faces.
    std::string labels;
};

Letters lettersIn(const QString& text)
{
    // A label, a colour's name, or letters in single quotes.
    static const QRegularExpression dressing(
        R"re((?<![\w'])(?:['"]?(?:([URFDLB]|up|right|front|down|left|back)|[a-z_]{2,20})['"]? *+[:=])re"
        R"re(|'?(?=(.))(?:white|red|green|yellow|orange|blue)\b'?|'(\w++)'))re",
        QRegularExpression::CaseInsensitiveOption);
    QString plain = text;
    for (QChar& each : plain)
        each = plainCharacter(each.unicode());
    Letters letters{plain};
    for (const QRegularExpressionMatch& match : dressing.globalMatch(plain)) {
        std::fill_n(letters.text.begin() + match.capturedStart(), match.capturedLength(), u' ');
        if (match.hasCaptured(1))
            letters.labels += match.capturedView(1)[0].toUpper().toLatin1();
        else if (const int kept = match.lastCapturedIndex(); kept > 1)
            std::ranges::copy(match.capturedView(kept), letters.text.begin() + match.capturedStart(kept));
    }
    const bool isDigits = std::ranges::none_of(letters.text, [](QChar each) { return each.isLetter(); });
    const char16_t zero = letters.text.contains(u'0') ? u'0' : u'1';
    for (QChar& each : letters.text) {
        const char16_t code = each.unicode();
        if (isDigits && zero <= code && code < zero + colourCount)
            each = QLatin1Char(faceLetters[code - zero]);
        else if (QStringView(u",;\"“”`[]()|/+-").contains(each) || (code >= u'─' && code <= u'╿'))
            each = u' ';
    }
    return letters;
}

/// If the text is a net, read line by line, puts the colours of its middle band face after face.
bool unfoldNet(const QString& text, Painting& painting)
{
    const std::size_t size = painting.size;
    std::vector<std::size_t> lengths;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (const auto length = std::ranges::count_if(line, [](QChar each) { return each.isLetter(); }))
            lengths.push_back(length);
    }
    std::vector<std::size_t> net(3 * size, size);
    std::fill_n(net.begin() + painting.size, size, 4 * size);
    if (lengths != net)
        return false;
    const std::size_t area = size * size;
    const std::vector<Colour> read = painting.colours;
    for (std::size_t index = 0; index < 4 * area; ++index) {
        const std::size_t column = index % (4 * size);
        painting.colours[area + column / size * area + index / (4 * size) * size + column % size] =
            read[area + index];
    }
    return true;
}

Painting reordered(const Painting& read, const FaceOrder& order)
{
    const std::ptrdiff_t area = std::ssize(read.colours) / 6;
    Painting painting = read;
    for (int index = 0; index < 6; ++index)
        std::copy_n(read.colours.begin() + index * area, area,
                    painting.colours.begin() + indexOf(order[index]) * area);
    return painting;
}

/// The order that makes a possible cube. A cube with plain faces has several. Then the one counts that has
/// the usual colours, is held in the usual way and is common among programs, unless that still leaves two
/// cubes.
std::optional<FaceOrder> possibleOrder(const Painting& read, const Inspector& inspector)
{
    const std::array common{orderOf("ULFRBD"), orderOf("UDFBLR"), orderOf("UDLRFB"), orderOf("UFRBLD")};
    std::optional<FaceOrder> best;
    int bestScore = -1;
    FaceOrder order = allFaces;
    do {
        const Painting painting = reordered(read, order);
        if (!inspector.isLegal(painting))
            continue;
        const Scheme scheme = likeliestScheme(painting, inspector.orbits());
        const int score = (scheme == Scheme() ? 4 : 0) + (std::ranges::contains(common, order) ? 2 : 0) +
                          (heldAs(painting, scheme) == Orientation() ? 1 : 0);
        if (score > bestScore)
            best = order;
        else if (score == bestScore && best && painting != reordered(read, *best))
            best.reset();
        bestScore = std::max(bestScore, score);
    } while (std::ranges::next_permutation(order).found);
    return best;
}

/// A cube with a few wrong pieces may become possible in another order by chance, above all if it is nearly
/// solved. Only a change from odd colours to the usual ones shows that the order was meant.
bool isSlip(const Painting& asWritten, const Painting& inOtherOrder, const Inspector& inspector)
{
    const auto isUsual = [&](const Painting& painting) {
        return likeliestScheme(painting, inspector.orbits()) == Scheme();
    };
    const std::size_t few = asWritten.size == 2 ? 2 : 4;
    return inspector.pieceFaultsOf(asWritten).size() <= few && (isUsual(asWritten) || !isUsual(inOtherOrder));
}

QString noteOn(const FaceOrder& order)
{
    QStringList letters;
    for (const Face face : order)
        letters << QString(QLatin1Char(faceLetters[indexOf(face)]));
    return QCoreApplication::translate("StateText",
                                       "The faces were read in the order %1, which makes a possible cube.")
        .arg(letters.join(u' '));
}

} // namespace

std::expected<StateText, StateFault> readState(const QString& text)
{
    const Letters letters = lettersIn(text);
    return parsePainting(letters.text.toStdU16String()).transform([&](Painting read) {
        const bool isNet = unfoldNet(letters.text, read);
        if (std::ranges::is_permutation(letters.labels, faceLetters) && !isNet)
            return StateText{reordered(read, orderOf(letters.labels))};
        const Painting asWritten = isNet ? reordered(read, orderOf("ULFRBD")) : read;
        const Inspector inspector(read.size);
        if (inspector.isLegal(asWritten) ||
            std::ranges::count(read.counts(), read.size * read.size) != colourCount)
            return StateText{asWritten};
        std::optional<FaceOrder> order = possibleOrder(read, inspector);
        if (order && isSlip(asWritten, reordered(read, *order), inspector))
            order.reset();
        return order ? StateText{reordered(read, *order), noteOn(*order)} : StateText{asWritten};
    });
}

bool looksLikeState(const QString& text)
{
    // Nobody writes that many moves in rows, and without a prime or a 2.
    static const QRegularExpression onlyLetters(R"(^[\sa-zA-Z]*+$)");
    static const QRegularExpression lettersInARow("[a-zA-Z][a-vx-zA-Z]");
    const QString letters = lettersIn(text).text;
    const auto count = std::ranges::count_if(letters, [](QChar each) { return each.isLetter(); });
    const auto stickers = std::ranges::count_if(
        letters, [](QChar each) { return QStringView(u"URFDLBWGYO").contains(each.toUpper()); });
    if (stickers < 20 || 10 * stickers < 9 * count || !letters.contains(onlyLetters))
        return false;
    const auto state = readState(text);
    return (state && Inspector(state->painting.size).isLegal(state->painting)) ||
           letters.contains(lettersInARow);
}

} // namespace cubewright
