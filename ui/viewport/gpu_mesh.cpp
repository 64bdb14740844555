#include "ui/viewport/gpu_mesh.h"

namespace cubewright {
namespace {

template <typename Item>
void upload(QOpenGLBuffer& buffer, std::span<const Item> items)
{
    buffer.create();
    buffer.bind();
    buffer.allocate(items.data(), static_cast<int>(items.size_bytes()));
}

} // namespace

GpuMesh::GpuMesh(const Mesh& mesh, GLenum primitive)
    : m_primitive(primitive), m_indexCount(static_cast<GLsizei>(mesh.indices.size()))
{
    initializeOpenGLFunctions();
    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    GLuint location = 0;
    const auto addAttributes = [&](std::initializer_list<GLint> widths, GLsizei stride, GLuint divisor) {
        std::uintptr_t offset = 0;
        for (const GLint width : widths) {
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location, width, GL_FLOAT, GL_FALSE, stride,
                                  reinterpret_cast<void*>(offset));
            glVertexAttribDivisor(location++, divisor);
            offset += width * sizeof(float);
        }
    };
    upload<std::uint32_t>(m_indices, mesh.indices);
    upload<Vertex>(m_vertices, mesh.vertices);
    addAttributes({3, 3, 1}, sizeof(Vertex), 0);
    m_patches.setUsagePattern(QOpenGLBuffer::StreamDraw);
    upload<Patch>(m_patches, {});
    addAttributes({3, 3, 3, 4, 4}, sizeof(Patch), 1);
}

void GpuMesh::draw(std::span<const Patch> patches)
{
    if (patches.empty())
        return;
    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    upload(m_patches, patches);
    glDrawElementsInstanced(m_primitive, m_indexCount, GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(patches.size()));
}

} // namespace cubewright
