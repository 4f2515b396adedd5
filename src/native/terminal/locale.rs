//! Whether a locale's name stands for UTF-8. The name is all there is to go by: over ssh it tells
//! of the terminal's machine, and the locale need not be installed on this one.

/// The locales from before UTF-8, whose bare names glibc keeps for their old character sets.
/// Every later one is UTF-8 without saying so.
const OLD: &str = "\
    aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA \
    ar_SA ar_SD ar_SY ar_TN ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ \
    cy_GB da_DK de_AT de_BE de_CH de_DE de_IT de_LU el_GR el_CY en_AU en_BW en_CA en_DK en_GB \
    en_HK en_IE en_NZ en_PH en_SG en_US en_ZA en_ZW es_AR es_BO es_CL es_CO es_CR es_DO es_EC \
    es_ES es_GT es_HN es_MX es_NI es_PA es_PE es_PR es_PY es_SV es_US es_UY es_VE et_EE eu_ES \
    eu_FR fi_FI fo_FO fr_BE fr_CA fr_CH fr_FR fr_LU ga_IE gd_GB gl_ES gv_GB he_IL hr_HR hsb_DE \
    hu_HU id_ID is_IS it_CH it_IT ka_GE kk_KZ kl_GL ku_TR kw_GB lg_UG lt_LT lv_LV mg_MG mi_NZ \
    mk_MK ms_MY mt_MT nb_NO nl_BE nl_NL nn_NO oc_FR om_KE pl_PL pt_BR pt_PT ro_RO ru_RU ru_UA \
    sk_SK sl_SI so_DJ so_KE so_SO sq_AL st_ZA sv_FI sv_SE tg_TJ th_TH tl_PH tr_CY tr_TR uk_UA \
    uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG zh_TW zu_ZA \
";

/// `name` is `language_COUNTRY.charset@modifier`, in any case, with any part after the first left out.
pub fn is_utf8(name: &str) -> bool {
    let name = name.to_lowercase();
    if name.contains("utf-8") || name.contains("utf8") {
        return true;
    }
    let is_old = OLD.split(' ').any(|old| old.eq_ignore_ascii_case(&name));
    let names_a_charset = name.contains('.') || name.ends_with("@euro");
    (name.contains('_') || name == "eo") && !names_a_charset && !is_old
}

#[test]
fn a_bare_name_is_utf8_unless_it_is_older() {
    for name in ["en_IN", "vi_VN", "sr_RS@latin", "be_BY@latin", "eo", "de_DE.utf8", "UTF-8"] {
        assert!(is_utf8(name), "{name}");
    }
    for name in ["C", "POSIX", "en_US", "zu_ZA", "de_DE@euro", "ru_RU.KOI8-R", "german"] {
        assert!(!is_utf8(name), "{name}");
    }
}
