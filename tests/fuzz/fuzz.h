#pragma once

#include <QByteArray>
#include <cstdlib>

/// What each fuzzer defines. It aborts if a promise is broken.
void fuzz(const QByteArray& input);

inline void require(bool promise)
{
    if (!promise)
        std::abort();
}

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    fuzz({data, static_cast<qsizetype>(size)});
    return 0;
}
