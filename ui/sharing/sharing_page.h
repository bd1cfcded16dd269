#pragma once

#include "client/hosting.h"
#include "ui/forms/page.h"
#include "ui/widgets/refresher.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace tiffin::ui {

class CopyField;
class Form;

/// Whether and how this console serves other devices.
class SharingPage : public FormPage {
    Q_OBJECT

public:
    explicit SharingPage(Hosting& hosting);

private:
    QWidget* makeStatusCard();
    void addFields();
    void fillFields(const Sharing& sharing);
    QLineEdit* addFileField(const char* name, const QString& label, const QString& hint);
    void showStatus();
    void showFieldsOfProtection();
    void apply(bool shared);
    void askToStop();

    Hosting& m_hosting;
    Label* m_standing;
    Label* m_detail;
    Form* m_facts;
    CopyField* m_address;
    CopyField* m_fingerprint;
    Form* m_form;
    QComboBox* m_protection;
    QLineEdit* m_publicUrl;
    QSpinBox* m_port;
    QLineEdit* m_certificate;
    QLineEdit* m_key;
    Label* m_refusal;
    QPushButton* m_stop;
    QPushButton* m_share;
    bool m_filled = false;
    Refresher m_refresher;
};

} // namespace tiffin::ui
