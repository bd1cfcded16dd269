#pragma once

#include "ui/shell/view.h"

#include <QWidget>

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// A view in a window of its own, for another monitor. It shares the console's selection and keys.
class ViewWindow : public QWidget {
    Q_OBJECT

public:
    /// Takes `content` until `release`.
    ViewWindow(View view, QWidget* content, Client& client, const QWidget& console);

    View view() const { return m_view; }
    QWidget* release();

signals:
    /// The user has closed it, and wants the view back in the console.
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    View m_view;
    QWidget* m_content;
};

} // namespace tiffin::ui
