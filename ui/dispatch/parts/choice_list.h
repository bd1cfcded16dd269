#pragma once

#include "ui/dispatch/parts/row_list.h"
#include "ui/dispatch/parts/sheet_row.h"

class QStringListModel;

namespace tiffin::ui {

/// A short list of items, of which one may be chosen. It takes no focus: a field beside it passes on the
/// arrows.
class ChoiceList : public RowList {
    Q_OBJECT

public:
    explicit ChoiceList(int rowHeight = itemRowHeight, QWidget* parent = nullptr);

    /// `chosen` is -1 for none.
    void setChoices(SheetRows choices, int chosen);
    const SheetRows& choices() const { return m_choices; }
    int chosen() const { return m_chosen; }
    /// Moves the choice up or down, as far as the list goes. Gives whether it moved.
    bool step(int rows);
    /// Does what the chosen item does.
    void act() const;
    /// Steps and acts on an arrow or a page key, and ignores any other.
    void takeKey(QKeyEvent& event);

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override;
    bool isPicked(int row) const override { return row == m_chosen; }
    void pick(int row, Pick how) override;

private:
    QStringListModel* m_words;
    SheetRows m_choices;
    int m_chosen = -1;
};

} // namespace tiffin::ui
