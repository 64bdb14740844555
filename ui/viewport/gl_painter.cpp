#include "ui/viewport/gl_painter.h"

#include <QOpenGLContext>
#include <QResource>

namespace cubewright {
namespace {

bool rendersInSoftware()
{
    const QByteArray name = reinterpret_cast<const char*>(
        QOpenGLContext::currentContext()->functions()->glGetString(GL_RENDERER));
    return name.contains("llvmpipe") || name.contains("softpipe") || name.contains("Software") ||
           name.contains("SwiftShader");
}

Mesh unitLine()
{
    return {{{{-0.5F, 0, 0}, {0, 0, 1}}, {{0.5F, 0, 0}, {0, 0, 1}}}, {0, 1}};
}

Mesh unitTriangle()
{
    return {{{{0, 0, 0}, {0, 0, 1}}, {{1, 0, 0}, {0, 0, 1}}, {{0, 1, 0}, {0, 0, 1}}}, {0, 1, 2}};
}

QByteArray shader(const char* name)
{
    return QResource(QString(":/shaders/") + name).uncompressedData();
}

QVector3D channels(const QColor& colour)
{
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

/// The smaller levels are made here, because software OpenGL would first compile shaders for that: a third of
/// the start-up time.
QOpenGLTexture* textureOf(const QImage& image)
{
    auto* texture = new QOpenGLTexture(QOpenGLTexture::Target2D);
    texture->setFormat(QOpenGLTexture::RGBA8_UNorm);
    texture->setSize(image.width(), image.height());
    texture->setMipLevels(texture->maximumMipLevels());
    texture->setAutoMipMapGenerationEnabled(false);
    texture->allocateStorage();
    texture->setMinMagFilters(QOpenGLTexture::LinearMipMapNearest, QOpenGLTexture::Linear);
    texture->setWrapMode(QOpenGLTexture::ClampToEdge);
    for (int level = 0; level < texture->mipLevels(); ++level) {
        const QImage pixels =
            image
                .scaled(std::max(image.width() >> level, 1), std::max(image.height() >> level, 1),
                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        texture->setData(level, QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, pixels.constBits());
    }
    return texture;
}

} // namespace

GlPainter::GlPainter()
    : m_isSoftware(rendersInSoftware()), m_textures(m_isSoftware), m_square(square(1, 0)),
      m_triangle(unitTriangle()), m_line(unitLine(), GL_LINES)
{
    initializeOpenGLFunctions();
}

void GlPainter::setForms(std::span<const SideForm> forms)
{
    m_forms.clear();
    for (const SideForm& form : forms)
        m_forms.emplace_back(form);
}

void GlPainter::drawFrame(QSize pixels, const QRectF& area, const QColor& background, bool smooth,
                          const std::function<void()>& draw)
{
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    std::unique_ptr<QOpenGLFramebufferObject> samples = std::move(m_samples);
    if (smooth && (!samples || samples->size() != pixels)) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::Depth);
        format.setSamples(m_isSoftware ? 4 : 8);
        samples = std::make_unique<QOpenGLFramebufferObject>(pixels, format);
    }
    if (smooth)
        samples->bind();

    m_area = area;
    m_lighting = smooth ? "#define SMOOTH\n" : "";
    glViewport(0, 0, pixels.width(), pixels.height());
    glClearColor(background.redF(), background.greenF(), background.blueF(), background.alphaF());
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw();

    if (smooth) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
        glBlitFramebuffer(0, 0, pixels.width(), pixels.height(), 0, 0, pixels.width(), pixels.height(),
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
    }
    if (m_keepsSamples)
        m_samples = std::move(samples);
}

void GlPainter::drawPieces(const View& view, const PieceScene::Parts& parts, const PieceModel& model,
                           bool hasMarks)
{
    useStickers(m_forms.back().isModelled ? "#define TILE\n#define SQUARE\n" : "#define TILE\n", view, model,
                hasMarks);
    for (std::size_t form = 0; form < m_forms.size(); ++form)
        m_forms[form].tile.draw(parts.tiles[form]);
    usePlastic(view, model);
    for (std::size_t form = 0; form < m_forms.size(); ++form)
        m_forms[form].plastic.draw(parts.plastic[form]);
    m_triangle.draw(parts.walls);
}

void GlPainter::drawBoxes(const View& view, const Boxes& boxes, const PieceModel& model, bool hasMarks)
{
    QOpenGLShaderProgram& program = useStickers("#define SQUARE\n", view, model, hasMarks);
    program.setUniformValue("homes", 1);
    program.setUniformValue("cubeSize", view.shape().edgeLength);
    m_square.draw(boxes.stickers);
    usePlastic(view, model);
    m_square.draw(boxes.walls);
}

void GlPainter::drawLines(const View& view, const Patches& lines, const QColor& colour)
{
    if (m_lineColour.pixel(0, 0) != colour.rgb())
        m_lineColour.fill(colour.rgb());
    useImage(m_lineColour, colour.alphaF(), use({"decal.frag", {}}, view, view.modelToEye()));
    m_line.draw(lines);
}

void GlPainter::drawDecals(const View& view, const QMatrix4x4& toEye, std::span<const Decal> decals)
{
    for (const Decal& decal : decals) {
        useImage(decal.image, decal.opacity, use({"decal.frag", {}}, view, toEye));
        (decal.isTriangle ? m_triangle : m_square).draw({&decal.patch, 1});
    }
}

void GlPainter::drawFlat(const QImage& image, const QRectF& area)
{
    QOpenGLShaderProgram& program = bind({"decal.frag", {}});
    QMatrix4x4 projection;
    projection.ortho(m_area);
    program.setUniformValue("modelToEye", QMatrix4x4());
    program.setUniformValue("projection", projection);
    useImage(image, 1, program);
    const Patch patch{QVector3D(area.center()), QVector3D(QPointF(area.width(), 0)),
                      QVector3D(QPointF(0, -area.height()))};
    m_square.draw({&patch, 1});
}

QOpenGLShaderProgram& GlPainter::bind(const Program& which)
{
    QOpenGLShaderProgram& program = m_programs[which];
    if (!program.isLinked()) {
        const QByteArray heading = "#version 330 core\n" + which.second + shader("light.glsl");
        program.addCacheableShaderFromSourceCode(QOpenGLShader::Vertex, heading + shader("patch.vert"));
        program.addCacheableShaderFromSourceCode(QOpenGLShader::Fragment, heading + shader(which.first));
    }
    program.bind();
    return program;
}

QOpenGLShaderProgram& GlPainter::use(const Program& which, const View& view, const QMatrix4x4& toEye)
{
    QOpenGLShaderProgram& program = bind(which);
    QMatrix4x4 viewToArea;
    const QRectF rect = view.rect();
    viewToArea.ortho(m_area);
    viewToArea.translate(QVector3D(rect.center()));
    viewToArea.scale(static_cast<float>(rect.width() / 2), static_cast<float>(-rect.height() / 2), -1);
    program.setUniformValue("modelToEye", toEye);
    program.setUniformValue("projection", viewToArea * view.projection());
    return program;
}

QOpenGLShaderProgram& GlPainter::useStickers(const QByteArray& variant, const View& view,
                                             const PieceModel& model, bool hasMarks)
{
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    const bool isDetailed = hasMarks || m_textures.hasPictures();
    QOpenGLShaderProgram& program =
        use({"sticker.frag", variant + m_lighting + (isDetailed ? "#define DETAILED\n" : "")}, view,
            view.modelToEye());
    m_textures.bind();
    const std::array rings{channels(ringColours[0]), channels(ringColours[1])};
    program.setUniformValue("facets", 2);
    program.setUniformValue("hasPictures", m_textures.hasPictures() ? 1.0F : 0.0F);
    program.setUniformValueArray("ringColours", rings.data(), rings.size());
    program.setUniformValue("tile", model.tileHalfWidth, model.tileCornerRadius);
    program.setUniformValue("plastic", channels(model.plastic));
    return program;
}

void GlPainter::usePlastic(const View& view, const PieceModel& model)
{
    use({"plastic.frag", m_lighting}, view, view.modelToEye())
        .setUniformValue("plastic", channels(model.plastic));
}

void GlPainter::useImage(const QImage& image, float opacity, QOpenGLShaderProgram& program)
{
    if (!m_images.contains(image.cacheKey()))
        m_images.insert(image.cacheKey(), textureOf(image));
    m_images[image.cacheKey()]->bind(0);
    program.setUniformValue("opacity", opacity);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
}

} // namespace cubewright
