#pragma once

#include "core/puzzle/description.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace cubewright {

/// The controls that choose one puzzle of a family.
class ShapeEditor : public QWidget {
    Q_OBJECT

public:
    /// For shapeNamed(), which may refuse it.
    virtual QString name() const = 0;

signals:
    void changed();
};

class CubeEditor : public ShapeEditor {
    Q_OBJECT

public:
    explicit CubeEditor(int size);
    QString name() const override;

private:
    QSpinBox* m_size;
};

class CuboidEditor : public ShapeEditor {
    Q_OBJECT

public:
    CuboidEditor();
    QString name() const override;

private:
    std::vector<QSpinBox*> m_layers;
};

/// A regular solid with a slider for each cut, and the same as a description that can be typed.
class CutEditor : public ShapeEditor {
    Q_OBJECT

public:
    static constexpr auto example = "i v 0.75";

    CutEditor();
    QString name() const override;

private:
    void readText();
    void writeText();
    /// Gives a cut another kind on another solid, as far from the surface as it was.
    void recut(Description::Cut& cut, Description::Solid solid, Description::CutKind kind) const;
    void showControls();
    QWidget* rowOf(std::size_t index);

    Description m_description;
    QComboBox* m_solid;
    QBoxLayout* m_rows;
    QLineEdit* m_text;
};

} // namespace cubewright
