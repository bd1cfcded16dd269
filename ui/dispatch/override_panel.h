#pragma once

#include "ui/dispatch/desk.h"
#include "ui/dispatch/proposer.h"

#include <QWidget>

class QPushButton;

namespace tiffin::ui {

class GroundsRow;
class Label;
class Sheet;

/// One intervention from its preview to its confirmation. Simulated time stands still while it lives.
class OverridePanel : public QWidget {
    Q_OBJECT

public:
    OverridePanel(Desk& desk, Draft draft, QWidget* parent = nullptr);

    const Draft& draft() const { return m_draft; }
    /// Previews it with this courier instead, if it is that kind of override.
    bool tryCourier(CourierId courier);
    /// Does nothing until the preview of the present choice has come.
    void confirm();
    /// Lets time run again.
    void retire();

signals:
    /// Null when there is no new route to draw.
    void previewed(const tiffin::Route* route);
    /// Its command has its grounds.
    void confirmed(const tiffin::ui::Proposal& proposal);
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeFooter();
    QString title(const QString& orders) const;
    QString verb() const;
    void preview();
    void present(Proposer::Answer answer);
    /// Names the selected orders that it does not apply to.
    SheetRows leftOut() const;

    Desk& m_desk;
    Draft m_draft;
    Desk::Hold m_hold;
    Proposer* m_proposer;
    Label* m_title;
    GroundsRow* m_grounds;
    Sheet* m_effect;
    QPushButton* m_back;
    QPushButton* m_confirm;
    std::optional<Proposal> m_proposal;
    /// Only the answer to the latest query is shown.
    int m_query = 0;
};

} // namespace tiffin::ui
