#include "ui/entry/face_order.h"

#include "core/messages/state_messages.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace cubewright {
namespace {

class FaceOrder {
    Q_DECLARE_TR_FUNCTIONS(FaceOrder)

public:
    static QString title(Face face)
    {
        return std::array{
            tr("Top"), tr("Right"), tr("Front"), tr("Bottom"), tr("Left"), tr("Back")}[indexOf(face)];
    }

    static QString instruction(Face face)
    {
        switch (face) {
        case Face::F: return tr("Hold any face towards you, and remember which is on top.");
        case Face::R: return tr("From the front, turn the whole cube a quarter to the left.");
        case Face::B: return tr("Turn it to the left again. The top stays on top.");
        case Face::L: return tr("Turn it to the left once more. The top stays on top.");
        case Face::U: return tr("Go back to the front, and tip the top towards you.");
        case Face::D: return tr("Go back to the front, and tip the bottom towards you.");
        }
        return {};
    }
};

} // namespace

Orientation lookingAt(Face face)
{
    return {faceTowards(frameOf(face).up), face};
}

QString faceTitle(Face face)
{
    return FaceOrder::title(face);
}

QString howToShow(Face face)
{
    return FaceOrder::instruction(face);
}

std::optional<Face> faceNamedBy(const QString& path)
{
    static const QRegularExpression separators(R"(\P{L}+)");
    constexpr std::array notationNames{"up", "right", "front", "down", "left", "back"};
    QStringList words = QFileInfo(path).completeBaseName().toLower().split(separators, Qt::SkipEmptyParts);
    std::ranges::reverse(words);
    for (const QString& word : std::as_const(words)) {
        for (const Face face : allFaces) {
            const QString name = notationNames[indexOf(face)];
            if (word == name || word == name.front() || word == faceName(face))
                return face;
        }
    }
    return std::nullopt;
}

} // namespace cubewright
