#include "core/solve/learned/network.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QFloat16>

namespace cubewright::learned {
namespace {

constexpr QByteArrayView magic = "Cubewright network\n";
/// Changes whenever the layers or the meaning of an input or output do.
constexpr qint32 version = 1;
constexpr auto hashKind = QCryptographicHash::Sha256;
constexpr qint64 maxBytes = 16 << 20;

} // namespace

Result<void> Network::save(const QString& path) const
{
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream << version << qint32{m_size} << experience;
    for (const Matrix& matrix : weights) {
        for (int row = 0; row < matrix.rows(); ++row) {
            for (const float weight : std::span(matrix[row], matrix.columns()))
                stream << qfloat16(weight);
        }
    }
    return writeFile(path, {magic, QCryptographicHash::hash(body, hashKind), body});
}

Result<Network> Network::load(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, maxBytes);
    if (!bytes)
        return failure(bytes.error());
    const QString name = QDir::toNativeSeparators(path);
    if (!bytes->startsWith(magic))
        return failure(
            QCoreApplication::translate("Learning", "“%1” is not a Cubewright network.").arg(name));

    const auto damaged =
        failure(QCoreApplication::translate("Learning", "The network in “%1” is damaged.").arg(name));
    const int hashLength = QCryptographicHash::hashLength(hashKind);
    const QByteArray body = bytes->mid(magic.size() + hashLength);
    if (bytes->mid(magic.size(), hashLength) != QCryptographicHash::hash(body, hashKind))
        return damaged;

    QDataStream stream(body);
    qint32 fileVersion = 0;
    qint32 size = 0;
    stream >> fileVersion >> size;
    if (fileVersion != version || (size != 2 && size != 3)) {
        return failure(QCoreApplication::translate(
                           "Learning", "The network in “%1” is for another version of Cubewright.")
                           .arg(name));
    }
    Network network(size);
    stream >> network.experience;
    for (Matrix& matrix : network.weights) {
        for (int row = 0; row < matrix.rows(); ++row) {
            for (float& weight : std::span(matrix[row], matrix.columns())) {
                qfloat16 stored{};
                stream >> stored;
                if (!qIsFinite(stored))
                    return damaged;
                weight = stored;
            }
        }
    }
    if (stream.status() != QDataStream::Ok || !stream.atEnd())
        return damaged;
    return network;
}

Result<Network> Network::shipped(int size)
{
    return load(QString(":/networks/%1x%1x%1.network").arg(size));
}

} // namespace cubewright::learned
