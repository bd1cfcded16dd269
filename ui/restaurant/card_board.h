#pragma once

#include "ui/restaurant/card_column.h"

class QGridLayout;

namespace tiffin::ui {

/// Columns of cards side by side, with the arrow keys to move among them.
class CardBoard : public QWidget {
    Q_OBJECT

public:
    static constexpr int gap = 12;

    explicit CardBoard(QWidget* parent = nullptr);

    /// Shows these columns, `across` to a row, and hides any others that it was given before.
    void setColumns(const std::vector<CardColumn*>& columns, int across);
    /// The column of the card that has the focus, if one has.
    CardColumn* focusedColumn() const;

    bool isPressed() const;
    bool isSteady() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void focusFirstCard();
    void stepAlong(CardColumn& column, int step);
    void stepAcross(CardColumn& column, int direction);

    QGridLayout* m_grid;
    std::vector<CardColumn*> m_columns;
    int m_across = 0;
};

} // namespace tiffin::ui
