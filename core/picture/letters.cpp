#include "core/picture/letters.h"

#include <QGlyphRun>
#include <QTextBoundaryFinder>
#include <QTextLayout>

namespace cubewright {
namespace {

constexpr int pixelsPerEm = 100;
/// Wider than a font's own, to stand out among the gaps between stickers.
constexpr double space = 0.45;
constexpr double betweenUnspacedWords = 0.1;

/// From left to right, in ems.
std::vector<QPainterPath> glyphsOf(const QString& text, const QFont& font)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    const QTransform toEms =
        QTransform::fromScale(1.0 / pixelsPerEm, 1.0 / pixelsPerEm).translate(0, -line.ascent());
    std::vector<QPainterPath> glyphs;
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QList<QPointF> positions = run.positions();
        for (qsizetype index = 0; const quint32 glyph : run.glyphIndexes()) {
            const QPainterPath ink = run.rawFont().pathForGlyph(glyph).translated(positions[index++]);
            if (!ink.isEmpty())
                glyphs.push_back(toEms.map(ink));
        }
    }
    std::ranges::sort(glyphs, {}, [](const QPainterPath& glyph) { return glyph.boundingRect().left(); });
    return glyphs;
}

Word wordOf(const QString& text, const QFont& font)
{
    Word word;
    double left = 0;
    for (const QPainterPath& glyph : glyphsOf(text, font)) {
        const QRectF bounds = glyph.boundingRect();
        const double lead = word.empty() ? betweenUnspacedWords : bounds.left() - left - word.back().width;
        if (lead > 0) {
            word.push_back({.lead = lead, .startsWord = word.empty()});
            left = bounds.left();
        }
        word.back().ink.addPath(glyph.translated(-left, 0));
        word.back().width = std::max(word.back().width, bounds.right() - left);
    }
    return word;
}

} // namespace

std::vector<Word> wordsOf(const QString& text, const QString& family)
{
    QFont font;
    if (!family.isEmpty())
        font.setFamilies({family});
    font.setPixelSize(pixelsPerEm);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);

    const QString plain = text.simplified();
    const bool readsLeftwards = plain.isRightToLeft();
    std::vector<Word> words;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, plain);
    for (qsizetype start = 0; breaks.toNextBoundary() > 0; start = breaks.position()) {
        // Korean has spaces, and reads better when it breaks only there.
        while (breaks.position() < plain.size() &&
               plain[breaks.position() - 1].script() == QChar::Script_Hangul)
            breaks.toNextBoundary();
        Word word = wordOf(plain.sliced(start, breaks.position() - start), font);
        if (word.empty())
            continue;
        const qsizetype onItsLeft = (readsLeftwards ? breaks.position() : start) - 1;
        if (onItsLeft >= 0 && plain[onItsLeft].isSpace()) {
            word.front().lead = space;
            word.front().followsSpace = true;
        }
        words.push_back(std::move(word));
    }
    return words;
}

} // namespace cubewright
