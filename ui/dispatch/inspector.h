#pragma once

#include "ui/dispatch/dossiers.h"
#include "ui/dispatch/draft.h"

#include <QWidget>

namespace tiffin::ui {

class Actions;
class Sheet;

/// All about the selection, above what can be done to it.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Desk& desk, Dossiers& dossiers, Actions& actions, QWidget* parent = nullptr);

signals:
    void overrideAsked(const tiffin::ui::Draft& draft);

private:
    void refresh();

    Desk& m_desk;
    Actions& m_actions;
    Dossiers& m_dossiers;
    Sheet* m_sheet;
};

} // namespace tiffin::ui
