#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace cubewright::learned {

/// Floats by rows, which start at zero. Kernels work on whole tiles, so the storage is rounded up to them.
class Matrix {
public:
    static constexpr int rowTile = 6;
    static constexpr int columnTile = 64;

    Matrix() = default;

    /// `columns` must be a multiple of columnTile.
    Matrix(int rows, int columns);

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }

    /// Floats from one row to the next: not a power of two, which would crowd a column into a few cache sets.
    std::size_t stride() const { return m_columns + lineLength; }

    float* operator[](std::size_t row) { return m_lines.data()->values + row * stride(); }
    const float* operator[](std::size_t row) const { return m_lines.data()->values + row * stride(); }

    /// Gives it another shape, with any contents, and allocates only if it grows.
    void reshape(int rows, int columns);

private:
    static constexpr int lineLength = 16;
    struct alignas(64) Line {
        float values[lineLength];
    };

    int m_rows = 0;
    int m_columns = 0;
    std::vector<Line> m_lines;
};

/// What multiply() does besides multiplying.
struct Extras {
    bool transposeLeft = false;
    /// Added to the product. It may be the result itself.
    const Matrix* addend = nullptr;
    /// Negative results become 0.
    bool rectify = false;
    /// Results become 0 where this is not positive.
    const Matrix* gate = nullptr;
};

// The functions below use the widest vectors that the processor has.

void multiply(const Matrix& left, const Matrix& right, Matrix& result, const Extras& extras = {});

/// The rectified product of a matrix of zeros and ones with `right`. `ones` lists the columns of each
/// row's ones, `perRow` a row.
void multiplySparse(std::span<const std::uint16_t> ones, int perRow, const Matrix& right, Matrix& result);

/// Adds the product of the transpose of such a matrix with `right` to `result`.
void addTransposedSparse(std::span<const std::uint16_t> ones, int perRow, const Matrix& right,
                         Matrix& result);

/// target = keep × target + add × other.
void blend(Matrix& target, float keep, const Matrix& other, float add);

/// target = decay × target + (1 - decay) × other², element by element.
void blendSquares(Matrix& target, float decay, const Matrix& other);

/// target += factor × numerator / √squares, element by element.
void addNormalised(Matrix& target, float factor, const Matrix& numerator, const Matrix& squares);

float sumOfSquares(const Matrix& matrix);

void transpose(const Matrix& matrix, Matrix& result);

} // namespace cubewright::learned
