#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QSlider;

namespace cubewright {

class PictureTools;
struct Lettering;

/// The words, font, colour, size and position of the picked stickers' caption.
class CaptionEditor : public QWidget {
    Q_OBJECT

public:
    explicit CaptionEditor(PictureTools& tools, QWidget* parent = nullptr);

private:
    void change(const std::function<void(Lettering&)>& how, bool continues = false);
    void addColours();
    void refresh();

    PictureTools& m_tools;
    QLineEdit* m_text;
    QWidget* m_style;
    QComboBox* m_font;
    QPushButton* m_colour;
    QSlider* m_size;
    QComboBox* m_position;
    /// Whether the slider drag or the typing that is going on has already made its command.
    bool m_gestureBegun = false;
};

} // namespace cubewright
