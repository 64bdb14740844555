#include "ui/entry/kept_draft.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cubewright {
namespace {

constexpr QLatin1StringView fileName("cube.json");
/// The letters of Painting::text(), in the order of their colours.
constexpr std::string_view letters = "WRGYOB?";

std::optional<Draft::Sheet> read(const QString& path)
{
    const QJsonDocument json = QJsonDocument::fromJson(readFile(path, 4 << 20).value_or(QByteArray()));
    Draft::Sheet sheet{{json["size"].toInt()}};
    const int size = sheet.painted.size;
    for (const char letter : json["colours"].toString().toLatin1())
        sheet.painted.colours.push_back(
            static_cast<Colour>(std::min<std::size_t>(letters.find(letter), unpainted)));
    if (size < minSize || size > maxSize || std::ssize(sheet.painted.colours) != stickerCount(size))
        return std::nullopt;
    for (const QJsonValue& position : json["doubtful"].toArray())
        sheet.doubtful.push_back(std::clamp(position.toInt(), 0, stickerCount(size) - 1));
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
    if (sheet.painted == Painting::blank(sheet.painted.size))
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
    const QJsonObject json{{"size", m_sheet->painted.size},
                           {"colours", QString::fromStdString(m_sheet->painted.text())},
                           {"doubtful", doubtful}};
    const Result<void> written = m_folder->make().and_then([&] {
        return writeFile(m_folder->folder().filePath(fileName),
                         {QJsonDocument(json).toJson(QJsonDocument::Compact)});
    });
    m_isWritten = written.has_value();
    return written;
}

} // namespace cubewright
