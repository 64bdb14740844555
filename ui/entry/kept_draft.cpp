#include "ui/entry/kept_draft.h"

#include "core/puzzle/catalogue.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cubewright {
namespace {

constexpr QLatin1StringView fileName("cube.json");
constexpr char blankLetter = '?';

QByteArray lettersFor(const PuzzleShape& shape)
{
    QByteArray letters;
    for (const EntryRules::Swatch& swatch : shape.entryRules().swatches())
        letters += swatch.typed();
    return letters;
}

std::optional<Draft::Sheet> read(const QString& path)
{
    const QJsonDocument json = QJsonDocument::fromJson(readFile(path, 4 << 20).value_or(QByteArray()));
    // Version 1 kept only cubes, by their size.
    const Result<ShapePointer> shape =
        shapeNamed(json["puzzle"].toString(QString("%1x%1x%1").arg(json["size"].toInt())));
    if (!shape)
        return std::nullopt;
    Draft::Sheet sheet = Draft::Sheet::blank(**shape);
    const QByteArray colours = json["colours"].toString().toLatin1();
    if (colours.size() != std::ssize(sheet.painted))
        return std::nullopt;
    const QByteArray letters = lettersFor(**shape);
    std::ranges::transform(colours, sheet.painted.begin(), [&](char letter) {
        return letters.contains(letter) ? static_cast<std::uint8_t>(letters.indexOf(letter))
                                        : EntryRules::blank;
    });
    for (const QJsonValue& position : json["doubtful"].toArray())
        sheet.doubtful.push_back(std::clamp(position.toInt(), 0, static_cast<int>(colours.size()) - 1));
    return sheet;
}

} // namespace

KeptDraft::KeptDraft(QObject* parent) : QObject(parent)
{
    const QString root = userDataPath("entries");
    for (std::unique_ptr<HeldFolder>& folder : HeldFolder::abandoned(root, fileName)) {
        if (!m_sheet && (m_sheet = read(folder->folder().filePath(fileName))))
            m_folder = std::move(folder);
    }
    if (!m_folder)
        m_folder = HeldFolder::under(root);
    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    connect(&m_delay, &QTimer::timeout, this, &KeptDraft::flush);
}

KeptDraft::~KeptDraft()
{
    std::ignore = flush();
}

void KeptDraft::keep(const Draft::Sheet& sheet)
{
    if (sheet.isBlank())
        return discard();
    m_isWritten = std::exchange(m_sheet, sheet) == sheet && m_isWritten;
    if (!m_delay.isActive())
        m_delay.start();
}

void KeptDraft::discard()
{
    m_sheet.reset();
    m_isWritten = true;
    m_folder->discard();
}

Result<void> KeptDraft::flush()
{
    if (m_isWritten)
        return {};
    QJsonArray doubtful;
    std::ranges::copy(m_sheet->doubtful, std::back_inserter(doubtful));
    const QByteArray letters = lettersFor(*m_sheet->shape);
    QString colours;
    for (const std::uint8_t swatch : m_sheet->painted)
        colours += QLatin1Char(swatch == EntryRules::blank ? blankLetter : letters[swatch]);
    const QJsonObject json{{"puzzle", m_sheet->shape->name}, {"colours", colours}, {"doubtful", doubtful}};
    const Result<void> written = m_folder->make().and_then([&] {
        return writeFile(m_folder->folder().filePath(fileName),
                         {QJsonDocument(json).toJson(QJsonDocument::Compact)});
    });
    m_isWritten = written.has_value();
    return written;
}

} // namespace cubewright
