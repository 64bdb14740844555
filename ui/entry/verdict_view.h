#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace cubewright {

class Draft;

/// Says how a draft stands: what is left to do, or what is wrong, with a button for each likely repair.
class VerdictView : public QWidget {
    Q_OBJECT

public:
    explicit VerdictView(Draft& draft, QWidget* parent = nullptr);

    /// The stickers of the repair that the pointer or the focus is on, or else of the likeliest.
    std::vector<int> pointedAt() const;

signals:
    void pointingChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    QString progressText() const;
    QString adviceText() const;

    Draft& m_draft;
    QLabel* m_cause;
    QLabel* m_advice;
    QBoxLayout* m_repairs;
    std::size_t m_pointedRepair = 0;
};

} // namespace cubewright
