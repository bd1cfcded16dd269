#pragma once

#include <QPointer>
#include <QWidget>

namespace tiffin::ui {

/// A ring over whatever has the keyboard in a window, from a press of Tab until the mouse moves the focus.
class FocusRing : public QWidget {
    Q_OBJECT

public:
    static void showIn(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    explicit FocusRing(QWidget& window);

    void follow(QWidget* focused);
    void place();

    /// The ringed widget and its ancestors, any of which may move it.
    QList<QPointer<QWidget>> m_watched;
    bool m_wanted = false;
};

} // namespace tiffin::ui
