#pragma once

#include "core/ids.h"
#include "ui/widgets/chip.h"

#include <QWidget>

class QAbstractButton;

namespace tiffin::ui {

class DispatchView;

/// The conditions and pauses in force, above the map. It hides while there are none.
class ConditionsBar : public QWidget {
    Q_OBJECT

public:
    explicit ConditionsBar(DispatchView& view);

    /// What each says, the planner's last.
    QStringList texts() const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Button;
    /// A zone stands for its pause.
    using Subject = std::variant<ConditionId, ZoneId>;

    struct Entry {
        Subject subject;
        Chip chip;
        Time until;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries() const;
    void refresh();
    void arrange();
    /// The index of the entry that has the keyboard, or -1.
    int focused() const;
    void open(const Entry& entry);
    /// None lifts it.
    void moveEnd(const Entry& entry, std::optional<Time> until);
    void listOverflow();

    DispatchView& m_view;
    std::vector<Entry> m_entries;
    std::vector<Button*> m_buttons;
    Button* m_more;
};

} // namespace tiffin::ui
