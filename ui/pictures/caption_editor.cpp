#include "ui/pictures/caption_editor.h"

#include "ui/pictures/picture_tools.h"
#include "ui/widgets/widgets.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

namespace cubewright {

CaptionEditor::CaptionEditor(PictureTools& tools, QWidget* parent)
    : QWidget(parent), m_tools(tools), m_text(new QLineEdit), m_style(new QWidget), m_font(new QComboBox),
      m_colour(new QPushButton), m_size(new QSlider(Qt::Horizontal)), m_position(new QComboBox)
{
    m_text->setObjectName("caption");
    m_text->setAccessibleName(tr("Caption"));
    m_text->setPlaceholderText(tr("Caption or letters"));
    m_text->setMaxLength(Picture::maxCaptionLength);
    m_font->setObjectName("caption-font");
    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_font->addItem(tr("Standard"), QString());
    for (const QString& family : QFontDatabase::families()) {
        if (!QFontDatabase::isPrivateFamily(family))
            m_font->addItem(family, family);
    }
    addColours();
    m_size->setObjectName("caption-size");
    m_size->setRange(qRound(100 * Lettering::minSize), 100);
    m_position->setObjectName("caption-position");
    m_position->addItems({tr("At the top"), tr("In the middle"), tr("At the bottom")});

    auto* form = new QFormLayout(m_style);
    form->setContentsMargins({});
    form->addRow(tr("Font:"), m_font);
    form->addRow(tr("Colour:"), m_colour);
    form->addRow(tr("Size:"), m_size);
    form->addRow(tr("Position:"), m_position);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(m_text);
    column->addWidget(m_style);
    column->addWidget(noteLabel(tr("A caption wraps, and keeps out of the gaps between stickers. Pick a "
                                   "whole face to write across it.")));
    column->addStretch();

    connect(m_text, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_tools.setCaption(text, std::exchange(m_gestureBegun, true)); });
    connect(m_text, &QLineEdit::editingFinished, this, [this] { m_gestureBegun = false; });
    connect(m_font, &QComboBox::activated, this, [this] {
        change([this](Lettering& lettering) { lettering.font = m_font->currentData().toString(); });
    });
    connect(m_position, &QComboBox::activated, this, [this](int index) {
        change([index](Lettering& lettering) { lettering.position = static_cast<CaptionPosition>(index); });
    });
    connect(m_size, &QSlider::sliderPressed, this, [this] { m_gestureBegun = false; });
    connect(m_size, &QSlider::valueChanged, this, [this](int percent) {
        change([percent](Lettering& lettering) { lettering.size = percent / 100.0; },
               std::exchange(m_gestureBegun, m_size->isSliderDown()) && m_size->isSliderDown());
    });
    connect(&tools, &PictureTools::changed, this, &CaptionEditor::refresh);
    refresh();
}

void CaptionEditor::change(const std::function<void(Lettering&)>& how, bool continues)
{
    const PicturePointer current = m_tools.currentPicture();
    if (!current)
        return;
    Picture changed = *current;
    how(changed.lettering);
    if (changed.lettering != current->lettering)
        m_tools.changePicture(changed, continues);
}

void CaptionEditor::addColours()
{
    auto* menu = new QMenu(m_colour);
    m_colour->setObjectName("caption-colour");
    m_colour->setMenu(menu);
    const auto choose = [this](std::optional<QRgb> colour) {
        change([colour](Lettering& lettering) { lettering.colour = colour; });
    };
    menu->addAction(tr("Automatic"), this, [choose] { choose({}); });
    for (const auto& [name, colour] :
         {std::pair(tr("White"), qRgb(255, 255, 255)), {tr("Black"), qRgb(0, 0, 0)}})
        menu->addAction(swatchOf(colour), name, this, [choose, colour = colour] { choose(colour); });
    menu->addAction(tr("Other…"), this, [this, choose] {
        const PicturePointer current = m_tools.currentPicture();
        const QColor colour = QColorDialog::getColor(
            current ? current->lettering.colour.value_or(0xffffff) : 0xffffff, window());
        if (colour.isValid())
            choose(colour.rgb());
    });
}

void CaptionEditor::refresh()
{
    const PicturePointer current = m_tools.currentPicture();
    const Picture picture = current ? *current : Picture();
    m_text->setEnabled(!m_tools.selection().empty());
    if (picture.caption != m_text->text())
        m_text->setText(picture.caption);
    m_style->setEnabled(!picture.caption.isEmpty());

    const Lettering& lettering = picture.lettering;
    if (m_font->findData(lettering.font) < 0)
        m_font->addItem(tr("%1 (not installed)").arg(lettering.font), lettering.font);
    m_font->setCurrentIndex(m_font->findData(lettering.font));
    m_colour->setIcon(lettering.colour ? swatchOf(*lettering.colour) : QIcon());
    m_colour->setText(lettering.colour ? QColor(*lettering.colour).name() : tr("Automatic"));
    m_position->setCurrentIndex(static_cast<int>(picture.captionPosition()));
    const QSignalBlocker quiet(m_size);
    m_size->setValue(qRound(100 * picture.captionSize()));
}

} // namespace cubewright
