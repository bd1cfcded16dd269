#pragma once

#include <QSize>
#include <QStringList>

#include <functional>

class QWidget;

namespace tiffin::test {

struct TourStop {
    /// Such as "manage/couriers/addCourier". It is the same in every language.
    QString name;
    /// The main window, or the dialog or menu that is over it. It is active, and has its data.
    QWidget& window;
};

using TourVisitor = std::function<void(const TourStop&)>;

/// Shows every view, page, tab, menu and dialog in the language and the theme in use: the demo in a dinner
/// rush, the welcome page and its wizard, and a new workspace. The visitor may move the focus, and must
/// change nothing else. Each dialog and menu is left by Escape.
///
/// It gives what it could not open or leave, and the dialog classes under ui/ that it did not show. There
/// must be none.
QStringList takeTour(const TourVisitor& visit, QSize windowSize = {1366, 768});

} // namespace tiffin::test
