#pragma once

#include "protocol/dispatch.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/draft.h"

#include <QWidget>

class QPushButton;

namespace tiffin::ui {

class Chooser;
class Sheet;

/// One override from its preview to its confirmation. Simulated time stands still while it lives.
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
    /// `trip` is null when there is no new route to draw.
    void previewed(const tiffin::AssignTrip* trip);
    void confirmed(const tiffin::ui::Draft& draft, const tiffin::OverridePreview& preview);
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeFooter();
    QString title() const;
    QString verb() const;
    void preview();
    void previewRelease();
    void present(Result<OverridePreview> reply);

    Desk& m_desk;
    Draft m_draft;
    Desk::Hold m_hold;
    Chooser* m_chooser;
    Sheet* m_effect;
    QPushButton* m_back;
    QPushButton* m_confirm;
    std::optional<OverridePreview> m_preview;
    /// Only the answer to the latest query is shown.
    int m_query = 0;
};

} // namespace tiffin::ui
