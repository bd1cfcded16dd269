#pragma once

#include "ui/dining/room.h"

#include <QWidget>

#include <set>

class QLineEdit;
class QPushButton;

namespace tiffin::ui {

class ChoiceRow;
class DishGrid;
class Label;
class LineList;

/// Takes a party's next round, by taps or by typing. Each party keeps what has not been sent.
class OrderPad : public QWidget {
    Q_OBJECT

public:
    explicit OrderPad(QWidget* parent = nullptr);

    void open(VisitId visit);
    VisitId visit() const { return m_visit; }
    void present(const Party& party, std::vector<const Dish*> menu);
    /// How many portions a party has that are not sent.
    int unsentOf(VisitId visit) const;
    /// The answer to `sendAsked`. A refused round stays on the pad.
    void conclude(VisitId visit, bool taken);

signals:
    void sendAsked(const tiffin::AddRound& round);
    void left();
    void troubled(const QString& problem);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeMenuSide();
    QWidget* makeRoundSide();
    std::vector<RoundLine>& lines() { return m_rounds[m_visit]; }
    const Dish* dishOf(DishId id) const;
    int portionsOf(DishId dish) const;
    void offerDishes();
    void presentRound();
    bool pressWhileTyping(const QKeyEvent& key);
    void take(int tile);
    void add(const RoundLine& line);
    void editLine(std::int64_t key);
    void step(int by);
    void send();

    VisitId m_visit;
    int m_guests = 1;
    std::vector<Dish> m_menu;
    QStringList m_categories;
    std::map<VisitId, std::vector<RoundLine>> m_rounds;
    /// Those whose rounds are on their way, and cannot be changed.
    std::set<VisitId> m_sending;
    /// What each tile would add.
    std::vector<PlaceOrder::Line> m_offered;

    QLineEdit* m_search;
    ChoiceRow* m_category;
    ChoiceRow* m_seat;
    ChoiceRow* m_course;
    DishGrid* m_dishes;
    Label* m_title;
    Label* m_notes;
    LineList* m_lines;
    QPushButton* m_fewer;
    QPushButton* m_more;
    QPushButton* m_send;
};

} // namespace tiffin::ui
