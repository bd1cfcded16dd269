#pragma once

#include "ui/ordering/live_query.h"
#include "ui/palette/matches.h"

#include <QWidget>

class QLineEdit;

namespace tiffin::ui {

class ChoiceList;

/// Finds an order, a customer, a courier, a restaurant or an action as it is typed. It lies over a window,
/// and deletes itself once something is chosen or it is dismissed.
class Palette : public QWidget {
    Q_OBJECT

public:
    /// An action is triggered by the palette. Anything else that is chosen goes to `open`.
    Palette(Desk& desk, std::vector<PaletteAction> actions, std::function<void(const PaletteFind&)> open,
            QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void search();
    void answer(const Result<Findings>& findings);
    void present(bool keepChoice);
    void place();
    bool takeKey(int key);
    void choose(const PaletteFind& find);
    void dismiss();

    Desk& m_desk;
    std::function<void(const PaletteFind&)> m_open;
    Matches m_matches;
    LiveQuery<Search> m_query;
    Findings m_findings;
    /// Enter was pressed before the engine had answered, and is for the first row of the answer.
    bool m_entered = false;
    QPointer<QWidget> m_formerFocus;
    QWidget* m_card;
    QLineEdit* m_field;
    ChoiceList* m_results;
};

} // namespace tiffin::ui
