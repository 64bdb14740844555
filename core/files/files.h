#pragma once

#include <QByteArrayView>
#include <QString>
#include <initializer_list>
#include <tl/expected.hpp>

namespace cubewright {

/// A value, or a translated sentence that says why there is none.
template <typename Value>
using Result = tl::expected<Value, QString>;

inline tl::unexpected<QString> failure(const QString& sentence)
{
    return tl::unexpected(sentence);
}

/// Replaces a file with these parts, one after another, or leaves it as it was.
Result<void> writeFile(const QString& path, std::initializer_list<QByteArrayView> parts);

/// The whole of a file of at most `maxBytes`.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes);

} // namespace cubewright
