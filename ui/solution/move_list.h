#pragma once

#include <QHeaderView>
#include <QTableView>

namespace cubewright {

class Navigator;

/// The moves of a navigator's route, several to a row under the names of their stages. Only the rows in view
/// cost anything. Choosing a move turns the cube up to and including it.
class MoveList : public QTableView {
    Q_OBJECT

public:
    explicit MoveList(Navigator& navigator, QWidget* parent = nullptr);

    QModelIndex indexOfMove(std::size_t move) const;

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {200, 3 * verticalHeader()->defaultSectionSize()}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Cells;

    void rebuild();
    void follow();
    void choose(const QModelIndex& index);

    Navigator& m_navigator;
    Cells* m_cells;
};

} // namespace cubewright
