#pragma once

#include "client/client.h"
#include "ui/widgets/dialog.h"

class QLineEdit;

namespace tiffin::ui {

class Label;

/// An order's tracking link, to copy or to send from this machine's messaging apps. It deletes itself on
/// closing.
class LinkDialog : public Dialog {
    Q_OBJECT

public:
    LinkDialog(Client& client, const Actor& actor, OrderId order, QWidget* parent);

private:
    void ask(Client& client, const Actor& actor, OrderId order);
    void present(const QString& link, const OrderRecord& record, const QString& restaurant);
    void addButton(const char* name, const QString& text, const QIcon& icon, std::function<void()> act);
    void openApp(const QUrl& url);
    void say(const QString& text, bool problem);

    Label* m_title;
    Label* m_status;
    QLineEdit* m_link;
    QWidget* m_buttons;
};

} // namespace tiffin::ui
