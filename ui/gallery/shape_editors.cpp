#include "ui/gallery/shape_editors.h"

#include "core/puzzle/families/cuboid.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace cubewright {
namespace {

/// A slider's steps in a depth of 1.
constexpr double steps = 100;

QSpinBox* addSpinBox(ShapeEditor* editor, const QString& label, int least, int most, int value)
{
    auto* form = editor->layout() ? qobject_cast<QFormLayout*>(editor->layout()) : new QFormLayout(editor);
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    form->addRow(label, box);
    QObject::connect(box, &QSpinBox::valueChanged, editor, &ShapeEditor::changed);
    return box;
}

} // namespace

CubeEditor::CubeEditor(int size)
    : m_size(addSpinBox(this, tr("Pieces along an edge:"), minSize, maxSize, size))
{
    m_size->setObjectName("cube-size");
}

QString CubeEditor::name() const
{
    return QString("%1x%1x%1").arg(m_size->value());
}

CuboidEditor::CuboidEditor()
{
    int layers = 3;
    for (const QString& label : {tr("Left to right:"), tr("Front to back:"), tr("Top to bottom:")})
        m_layers.push_back(addSpinBox(this, label, 1, maxCuboidLayers, layers++));
}

QString CuboidEditor::name() const
{
    return QString("%1x%2x%3").arg(m_layers[0]->value()).arg(m_layers[1]->value()).arg(m_layers[2]->value());
}

CutEditor::CutEditor() : m_solid(new QComboBox), m_rows(new QVBoxLayout), m_text(new QLineEdit(example))
{
    m_solid->setObjectName("solid");
    m_solid->addItems(
        {tr("Tetrahedron"), tr("Cube"), tr("Octahedron"), tr("Dodecahedron"), tr("Icosahedron")});
    connect(m_solid, &QComboBox::activated, this, [this](int index) {
        const auto solid = static_cast<Description::Solid>(index);
        for (Description::Cut& cut : m_description.cuts)
            recut(cut, solid, cut.kind);
        m_description.solid = solid;
        showControls();
        writeText();
    });
    auto* add = new QPushButton(tr("Add a Cut"));
    add->setObjectName("add-cut");
    add->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, [this] {
        m_description.cuts.push_back({Description::CutKind::Face, 0.5});
        showControls();
        writeText();
    });
    m_text->setObjectName("description");
    connect(m_text, &QLineEdit::textEdited, this, &CutEditor::readText);

    auto* cuts = new QWidget;
    auto* column = new QVBoxLayout(cuts);
    column->setContentsMargins({});
    m_rows->setSpacing(2);
    column->addLayout(m_rows);
    column->addWidget(add, 0, Qt::AlignLeading);
    column->addStretch();
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Solid:"), m_solid);
    form->addRow(scrolling(cuts));
    form->addRow(tr("Description:"), m_text);
    readText();
}

QString CutEditor::name() const
{
    return m_text->text();
}

void CutEditor::readText()
{
    const Result<Description> typed = Description::parse(m_text->text());
    if (typed && std::ssize(typed->cuts) <= Description::maxCuts) {
        m_description = typed->canonical();
        showControls();
    }
    emit changed();
}

void CutEditor::writeText()
{
    m_text->setText(m_description.text());
    emit changed();
}

void CutEditor::recut(Description::Cut& cut, Description::Solid solid, Description::CutKind kind) const
{
    const double share = std::abs(cut.depth) / outermostDepth(m_description.solid, cut.kind);
    cut = {kind, std::round(share * outermostDepth(solid, kind) * steps) / steps};
}

void CutEditor::showControls()
{
    m_solid->setCurrentIndex(static_cast<int>(m_description.solid));
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (std::size_t index = 0; index < m_description.cuts.size(); ++index)
        m_rows->addWidget(rowOf(index));
}

QWidget* CutEditor::rowOf(std::size_t index)
{
    auto* kind = new QComboBox;
    kind->addItems({tr("Face"), tr("Corner"), tr("Edge")});
    kind->setAccessibleName(tr("What the cut runs across"));
    kind->setToolTip(kind->accessibleName());
    kind->setCurrentIndex(static_cast<int>(m_description.cuts[index].kind));
    auto* depth = new QSlider(Qt::Horizontal);
    depth->setAccessibleName(tr("Distance of the cut from the centre"));
    depth->setToolTip(depth->accessibleName());
    const auto showDepth = [this, index, depth] {
        const Description::Cut cut = m_description.cuts[index];
        const double inner = innermostDepth(m_description.solid, cut.kind);
        const double outer = outermostDepth(m_description.solid, cut.kind);
        const QSignalBlocker blocker(depth);
        depth->setRange(inner == 0 ? 0 : qRound(inner * steps) + 1, qRound(outer * steps) - 1);
        depth->setValue(qRound(std::clamp(cut.depth, inner, outer) * steps));
    };
    showDepth();
    connect(kind, &QComboBox::activated, this, [this, index, showDepth](int chosen) {
        recut(m_description.cuts[index], m_description.solid, static_cast<Description::CutKind>(chosen));
        showDepth();
        writeText();
    });
    connect(depth, &QSlider::valueChanged, this, [this, index](int value) {
        m_description.cuts[index].depth = value / steps;
        writeText();
    });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(kind);
    layout->addWidget(depth, 1);
    layout->addWidget(iconButton("remove", tr("Remove this cut"), [this, index] {
        m_description.cuts.erase(m_description.cuts.begin() + static_cast<std::ptrdiff_t>(index));
        showControls();
        writeText();
    }));
    return row;
}

} // namespace cubewright
