#include "core/solve/learned/network.h"
#include "tests/fuzz/fuzz.h"

#include <QCryptographicHash>
#include <QTemporaryFile>

using namespace cubewright;

void fuzz(const QByteArray& input)
{
    // With a true checksum in front, the input reaches the parser behind it.
    const QByteArray heading =
        "Cubewright network\n" + QCryptographicHash::hash(input, QCryptographicHash::Sha256);
    for (const QByteArray& bytes : {input, heading + input}) {
        QTemporaryFile file;
        require(file.open() && file.write(bytes) == bytes.size() && file.flush());
        const Result<learned::Network> network = learned::Network::load(file.fileName());
        require(network || !network.error().isEmpty());
    }
}
