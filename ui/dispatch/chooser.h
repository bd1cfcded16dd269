#pragma once

#include "protocol/dispatch.h"
#include "ui/dispatch/draft.h"
#include "ui/dispatch/parts/sheet_row.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace tiffin::ui {

class ChoiceList;
class Desk;

/// The part of an override that is left to the dispatcher: which courier, which other order, or which
/// sequence.
class Chooser : public QWidget {
    Q_OBJECT

public:
    /// Null if the override leaves nothing to choose.
    static Chooser* makeFor(const Draft& draft, Desk& desk);

    /// What to preview; none while nothing is chosen.
    virtual std::optional<PreviewOverride> wanted() const = 0;
    /// Tells it of a courier who was chosen elsewhere: by the engine as the best, or on the map. Gives
    /// whether it chooses couriers at all.
    virtual bool adopt(CourierId /*courier*/) { return false; }

signals:
    void changed();

protected:
    Chooser(Desk& desk, const QString& heading);

    /// Adds a field that has the focus and calls `relist` as it is typed in.
    void addField(const QString& placeholder);
    void addToHeader(QWidget* tool);
    QString typed() const;
    virtual void relist() = 0;

    void keyPressEvent(QKeyEvent* event) override;

    Desk& m_desk;
    ChoiceList* m_list;

private:
    QBoxLayout* m_header;
    QLineEdit* m_field = nullptr;
};

} // namespace tiffin::ui
