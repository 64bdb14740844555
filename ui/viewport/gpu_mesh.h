#pragma once

#include "core/mesh/piece_model.h"
#include "ui/viewport/patch.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLVertexArrayObject>

namespace cubewright {

/// A mesh on the graphics card. Like everything that renders, it needs its context to be current.
class GpuMesh : protected QOpenGLExtraFunctions {
public:
    explicit GpuMesh(const Mesh& mesh, GLenum primitive = GL_TRIANGLES);

    /// Draws it once for each patch, with the program that is bound.
    void draw(std::span<const Patch> patches);

private:
    GLenum m_primitive;
    GLsizei m_indexCount;
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_vertices;
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    QOpenGLBuffer m_patches;
};

} // namespace cubewright
