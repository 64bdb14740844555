#include "core/solve/learned/matrix.h"

#include <algorithm>

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solve/learned/matrix.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cubewright::learned::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> floats;
using Floats = hn::Vec<decltype(floats)>;
constexpr int lanes = hn::MaxLanes(floats);

/// A tile of the result stays in registers, of which only the widest instruction set has 32.
constexpr int tileVectors = lanes == 16 ? 4 : 2;
constexpr int tileWidth = tileVectors * lanes;

/// This many rows of a strip of the right matrix fit in the first-level cache.
constexpr int stripHeight = 4096 / tileWidth * (lanes == 16 ? 2 : 1);

struct Tile {
    const float* left;
    std::size_t leftRowStep;
    std::size_t leftColumnStep;
    const float* strip;
    int depth;
    /// These three have the result's stride, and the last two may be null.
    float* result;
    const float* addend;
    const float* gate;
    std::size_t stride;
    bool rectify;
};

HWY_INLINE void multiplyTile(const Tile& tile)
{
    constexpr int count = Matrix::rowTile * tileVectors;
    const auto offsetOf = [&](int index) {
        return index / tileVectors * tile.stride + index % tileVectors * lanes;
    };
    Floats sums[count];
#pragma GCC unroll 24
    for (int index = 0; index < count; ++index)
        sums[index] = tile.addend ? hn::Load(floats, tile.addend + offsetOf(index)) : hn::Zero(floats);

    const float* left = tile.left;
    const float* right = tile.strip;
    for (int step = 0; step < tile.depth; ++step, left += tile.leftColumnStep, right += tileWidth) {
#pragma GCC unroll 24
        for (int index = 0; index < count; ++index) {
            sums[index] = hn::MulAdd(hn::Set(floats, left[index / tileVectors * tile.leftRowStep]),
                                     hn::Load(floats, right + index % tileVectors * lanes), sums[index]);
        }
    }

#pragma GCC unroll 24
    for (int index = 0; index < count; ++index) {
        Floats sum = tile.rectify ? hn::Max(sums[index], hn::Zero(floats)) : sums[index];
        if (tile.gate)
            sum = hn::IfThenElseZero(hn::Gt(hn::Load(floats, tile.gate + offsetOf(index)), hn::Zero(floats)),
                                     sum);
        hn::Store(sum, floats, tile.result + offsetOf(index));
    }
}

void multiply(const Matrix& left, const Matrix& right, Matrix& result, const Extras& extras)
{
    alignas(64) float strip[stripHeight * tileWidth];
    const std::size_t rowStep = extras.transposeLeft ? 1 : left.stride();
    const std::size_t columnStep = extras.transposeLeft ? left.stride() : 1;
    for (int top = 0; top < right.rows(); top += stripHeight) {
        const int depth = std::min(stripHeight, right.rows() - top);
        const bool last = top + depth == right.rows();
        const Matrix* addend = top == 0 ? extras.addend : &result;
        for (int column = 0; column < right.columns(); column += tileWidth) {
            for (int index = 0; index < depth * tileVectors; ++index) {
                const float* source = right[top + index / tileVectors] + column + index % tileVectors * lanes;
                hn::Store(hn::Load(floats, source), floats, strip + index * lanes);
            }
            for (int row = 0; row < result.rows(); row += Matrix::rowTile) {
                multiplyTile({left[0] + row * rowStep + top * columnStep, rowStep, columnStep, strip, depth,
                              result[row] + column, addend ? (*addend)[row] + column : nullptr,
                              last && extras.gate ? (*extras.gate)[row] + column : nullptr, result.stride(),
                              last && extras.rectify});
            }
        }
    }
}

constexpr int sparseVectors = Matrix::columnTile / lanes;

void multiplySparse(std::span<const std::uint16_t> ones, int perRow, const Matrix& right, Matrix& result)
{
    for (int column = 0; column < right.columns(); column += Matrix::columnTile) {
        for (int row = 0; row < result.rows(); ++row) {
            Floats sums[sparseVectors];
#pragma GCC unroll 16
            for (Floats& sum : sums)
                sum = hn::Zero(floats);
            for (const int one : ones.subspan(row * perRow, perRow)) {
#pragma GCC unroll 16
                for (int part = 0; part < sparseVectors; ++part)
                    sums[part] = hn::Add(sums[part], hn::Load(floats, right[one] + column + part * lanes));
            }
#pragma GCC unroll 16
            for (int part = 0; part < sparseVectors; ++part)
                hn::Store(hn::Max(sums[part], hn::Zero(floats)), floats, result[row] + column + part * lanes);
        }
    }
}

void addTransposedSparse(std::span<const std::uint16_t> ones, int perRow, const Matrix& right, Matrix& result)
{
    const std::size_t stride = result.stride();
    for (int column = 0; column < right.columns(); column += Matrix::columnTile) {
        float* const strip = result[0] + column;
        for (int row = 0; row < right.rows(); ++row) {
            Floats source[sparseVectors];
#pragma GCC unroll 16
            for (int part = 0; part < sparseVectors; ++part)
                source[part] = hn::Load(floats, right[row] + column + part * lanes);
            for (const int one : ones.subspan(row * perRow, perRow)) {
#pragma GCC unroll 16
                for (int part = 0; part < sparseVectors; ++part) {
                    float* target = strip + one * stride + part * lanes;
                    hn::Store(hn::Add(hn::Load(floats, target), source[part]), floats, target);
                }
            }
        }
    }
}

/// The floats of a matrix, with the padding between its rows, which stays 0.
std::size_t extentOf(const Matrix& matrix)
{
    return matrix.rows() * matrix.stride();
}

void blend(Matrix& target, float keep, const Matrix& other, float add)
{
    float* values = target[0];
    for (std::size_t index = 0, end = extentOf(target); index < end; index += lanes) {
        const Floats kept = hn::Mul(hn::Load(floats, values + index), hn::Set(floats, keep));
        hn::Store(hn::MulAdd(hn::Load(floats, other[0] + index), hn::Set(floats, add), kept), floats,
                  values + index);
    }
}

void blendSquares(Matrix& target, float decay, const Matrix& other)
{
    float* values = target[0];
    for (std::size_t index = 0, end = extentOf(target); index < end; index += lanes) {
        const Floats value = hn::Load(floats, other[0] + index);
        // The floor keeps addNormalised() from dividing by 0, and the arithmetic out of slow subnormals.
        const Floats kept =
            hn::MulAdd(hn::Load(floats, values + index), hn::Set(floats, decay), hn::Set(floats, 1e-18F));
        hn::Store(hn::MulAdd(hn::Mul(value, value), hn::Set(floats, 1 - decay), kept), floats,
                  values + index);
    }
}

void addNormalised(Matrix& target, float factor, const Matrix& numerator, const Matrix& squares)
{
    float* values = target[0];
    for (std::size_t index = 0, end = extentOf(target); index < end; index += lanes) {
        const Floats ratio =
            hn::Div(hn::Load(floats, numerator[0] + index), hn::Sqrt(hn::Load(floats, squares[0] + index)));
        hn::Store(hn::MulAdd(ratio, hn::Set(floats, factor), hn::Load(floats, values + index)), floats,
                  values + index);
    }
}

float sumOfSquares(const Matrix& matrix)
{
    Floats sum = hn::Zero(floats);
    for (int row = 0; row < matrix.rows(); ++row) {
        for (int column = 0; column < matrix.columns(); column += lanes) {
            const Floats value = hn::Load(floats, matrix[row] + column);
            sum = hn::MulAdd(value, value, sum);
        }
    }
    return hn::GetLane(hn::SumOfLanes(floats, sum));
}

} // namespace cubewright::learned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubewright::learned {

HWY_EXPORT(multiply);
HWY_EXPORT(multiplySparse);
HWY_EXPORT(addTransposedSparse);
HWY_EXPORT(blend);
HWY_EXPORT(blendSquares);
HWY_EXPORT(addNormalised);
HWY_EXPORT(sumOfSquares);

Matrix::Matrix(int rows, int columns)
{
    reshape(rows, columns);
}

void Matrix::reshape(int rows, int columns)
{
    m_rows = rows;
    m_columns = columns;
    const std::size_t wholeTiles = (rows + rowTile - 1) / rowTile * rowTile;
    m_lines.resize(std::max(m_lines.size(), wholeTiles * stride() / lineLength));
}

void multiply(const Matrix& left, const Matrix& right, Matrix& result, const Extras& extras)
{
    result.reshape(extras.transposeLeft ? left.columns() : left.rows(), right.columns());
    HWY_DYNAMIC_DISPATCH(multiply)(left, right, result, extras);
}

void multiplySparse(std::span<const std::uint16_t> ones, int perRow, const Matrix& right, Matrix& result)
{
    result.reshape(static_cast<int>(ones.size()) / perRow, right.columns());
    HWY_DYNAMIC_DISPATCH(multiplySparse)(ones, perRow, right, result);
}

void addTransposedSparse(std::span<const std::uint16_t> ones, int perRow, const Matrix& right, Matrix& result)
{
    HWY_DYNAMIC_DISPATCH(addTransposedSparse)(ones, perRow, right, result);
}

void blend(Matrix& target, float keep, const Matrix& other, float add)
{
    HWY_DYNAMIC_DISPATCH(blend)(target, keep, other, add);
}

void blendSquares(Matrix& target, float decay, const Matrix& other)
{
    HWY_DYNAMIC_DISPATCH(blendSquares)(target, decay, other);
}

void addNormalised(Matrix& target, float factor, const Matrix& numerator, const Matrix& squares)
{
    HWY_DYNAMIC_DISPATCH(addNormalised)(target, factor, numerator, squares);
}

float sumOfSquares(const Matrix& matrix)
{
    return HWY_DYNAMIC_DISPATCH(sumOfSquares)(matrix);
}

void transpose(const Matrix& matrix, Matrix& result)
{
    constexpr int band = 16;
    result.reshape(matrix.columns(), matrix.rows());
    for (int top = 0; top < matrix.rows(); top += band) {
        for (int column = 0; column < matrix.columns(); ++column) {
            float* target = result[column] + top;
            for (int row = 0; row < band; ++row)
                target[row] = matrix[top + row][column];
        }
    }
}

} // namespace cubewright::learned
#endif
