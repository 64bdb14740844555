#include "tests/core/entry/slips.h"

#include <cstdio>
#include <string>

using namespace cubewright;
using namespace test;

/// How often the suggested repairs put a slip right. The argument is the seed.
int main(int argc, char** argv)
{
    constexpr int count = 2000;
    const Random random(argc > 1 ? std::stoull(argv[1]) : 100);
    for (const int size : {2, 3, 4}) {
        for (const auto& [name, slip] :
             {std::pair("a miscoloured sticker", &miscolour), std::pair("a turned face", &turnAFace),
              std::pair("two neighbours swapped", &swapNeighbours)}) {
            std::printf("size %d, %s: of %d, the first suggestion mends %d, and one of four %d\n", size, name,
                        count, slipsPutRight(size, 1, slip, count, random),
                        slipsPutRight(size, 4, slip, count, random));
        }
    }
}
