SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN
    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;
    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;
    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;
    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;
    RETURN v_workflow_id;
EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);
CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);
CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);
CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);
CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);
CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);
CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);
CREATE TABLE public.achats (
    portefeuille text NOT NULL,
    cle text NOT NULL,
    locataire text NOT NULL,
    portee text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    lieu text NOT NULL,
    nom text NOT NULL,
    statut text NOT NULL,
    libelle text NOT NULL,
    motif text NOT NULL,
    contenu text NOT NULL,
    siren text,
    niveau text,
    previous text,
    depense double precision,
    partiel boolean NOT NULL,
    imported double precision NOT NULL,
    le double precision NOT NULL,
    sous_reserve boolean DEFAULT true NOT NULL,
    etat text DEFAULT ''::text NOT NULL,
    activite text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.alertes (
    id text NOT NULL,
    plateforme text NOT NULL,
    endroit text NOT NULL,
    urgence text NOT NULL,
    veille text NOT NULL,
    siren text NOT NULL,
    auteur text NOT NULL,
    contenu text NOT NULL,
    tentatives integer NOT NULL,
    le double precision NOT NULL
);
CREATE TABLE public.cles (
    nom text NOT NULL,
    contenu text NOT NULL
);
CREATE TABLE public.comptes_transmis (
    locataire text NOT NULL,
    siren text NOT NULL,
    canal text NOT NULL,
    cloture text NOT NULL,
    portee text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    contenu text NOT NULL,
    le double precision NOT NULL
);
CREATE TABLE public.compteurs (
    locataire text NOT NULL,
    contenu text
);
CREATE TABLE public.creneaux (
    source text NOT NULL,
    contenu text
);
CREATE TABLE public.decisions (
    locataire text NOT NULL,
    cle text NOT NULL,
    siren text NOT NULL,
    auteur text NOT NULL,
    contenu text NOT NULL,
    le double precision NOT NULL
);
CREATE TABLE public.demandes (
    rang integer NOT NULL,
    id text NOT NULL,
    plateforme text NOT NULL,
    conversation text NOT NULL,
    auteur text NOT NULL,
    etat text NOT NULL,
    contenu text,
    message text,
    verrou text,
    tentatives integer NOT NULL,
    le double precision NOT NULL
);
CREATE SEQUENCE public.demandes_rang_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.demandes_rang_seq OWNED BY public.demandes.rang;
CREATE TABLE public.documents (
    id text NOT NULL,
    locataire text NOT NULL,
    portee text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    lieu text NOT NULL,
    nom text NOT NULL,
    contenu text NOT NULL,
    valideur text NOT NULL,
    valideur_nom text NOT NULL,
    siren text,
    piece text,
    verifie_le double precision,
    le double precision NOT NULL
);
CREATE TABLE public.dossiers (
    id text NOT NULL,
    locataire text NOT NULL,
    portee text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    lieu text NOT NULL,
    siren text,
    nom text NOT NULL,
    niveau text NOT NULL,
    libelle text NOT NULL,
    motif text NOT NULL,
    version_regles text NOT NULL,
    empreinte text NOT NULL,
    contenu text NOT NULL,
    carte text,
    partiel boolean NOT NULL,
    au_sommaire boolean NOT NULL,
    le double precision NOT NULL,
    sous_reserve boolean DEFAULT true NOT NULL,
    etat text DEFAULT ''::text NOT NULL,
    activite text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.echanges (
    rang integer NOT NULL,
    id text NOT NULL,
    conversation text NOT NULL,
    auteur text NOT NULL,
    siren text NOT NULL,
    question text NOT NULL,
    contenu text NOT NULL,
    le double precision NOT NULL
);
CREATE SEQUENCE public.echanges_rang_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.echanges_rang_seq OWNED BY public.echanges.rang;
CREATE TABLE public.executeurs (
    id text NOT NULL,
    battements integer NOT NULL,
    parti boolean NOT NULL
);
CREATE TABLE public.fichiers (
    id text NOT NULL,
    locataire text NOT NULL,
    auteur text NOT NULL,
    nom text NOT NULL,
    contenu bytea NOT NULL,
    le double precision NOT NULL
);
CREATE TABLE public.fils (
    conversation text NOT NULL,
    dossier text,
    attendu text,
    portefeuille text,
    racine text,
    candidats text,
    le double precision NOT NULL
);
CREATE TABLE public.fournisseur_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.ibans (
    id text NOT NULL,
    locataire text NOT NULL,
    portee text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    lieu text NOT NULL,
    nom text NOT NULL,
    contenu text NOT NULL,
    siren text NOT NULL,
    document text NOT NULL,
    appelant text NOT NULL,
    appelant_nom text NOT NULL,
    valideur text NOT NULL,
    valideur_nom text NOT NULL,
    a_confirmer boolean NOT NULL,
    dementi boolean NOT NULL,
    appele_le double precision,
    confirme_le double precision,
    le double precision NOT NULL
);
CREATE TABLE public.identifiants (
    locataire text NOT NULL,
    cle text NOT NULL,
    siren text NOT NULL
);
CREATE TABLE public.journal (
    rang integer NOT NULL,
    id text NOT NULL,
    locataire text NOT NULL,
    portee text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    lieu text NOT NULL,
    genre text NOT NULL,
    nom text NOT NULL,
    contenu text NOT NULL,
    commentaire text NOT NULL,
    destinataire text NOT NULL,
    destinataire_nom text NOT NULL,
    siren text,
    le double precision NOT NULL
);
CREATE SEQUENCE public.journal_rang_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.journal_rang_seq OWNED BY public.journal.rang;
CREATE TABLE public.lignes (
    portefeuille text NOT NULL,
    rang integer NOT NULL,
    contenu text NOT NULL,
    siren text,
    resultat text,
    dossier text
);
CREATE TABLE public.portefeuilles (
    id text NOT NULL,
    locataire text NOT NULL,
    auteur text NOT NULL,
    contenu text NOT NULL,
    le double precision NOT NULL,
    pending boolean DEFAULT false NOT NULL
);
CREATE TABLE public.rappels (
    id text NOT NULL,
    locataire text NOT NULL,
    portee text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    lieu text NOT NULL,
    plateforme text NOT NULL,
    genre text NOT NULL,
    siren text NOT NULL,
    nom text NOT NULL,
    echeance text NOT NULL,
    contenu text NOT NULL,
    prochain text,
    tentatives integer NOT NULL,
    le double precision NOT NULL
);
CREATE TABLE public.sent_messages (
    id text NOT NULL,
    message text NOT NULL,
    le double precision NOT NULL
);
CREATE TABLE public.sommaire (
    locataire text NOT NULL,
    portee text NOT NULL,
    siren text NOT NULL,
    nom text NOT NULL,
    niveau text NOT NULL,
    libelle text NOT NULL,
    motif text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    lieu text NOT NULL,
    le double precision NOT NULL,
    sous_reserve boolean DEFAULT true NOT NULL,
    etat text DEFAULT ''::text NOT NULL,
    activite text DEFAULT ''::text NOT NULL,
    depense double precision DEFAULT '0'::double precision NOT NULL
);
CREATE TABLE public.suivis (
    portefeuille text NOT NULL,
    veille text NOT NULL
);
CREATE TABLE public.termes (
    locataire text NOT NULL,
    portee text NOT NULL,
    siren text NOT NULL,
    terme text NOT NULL,
    niveau text NOT NULL
);
CREATE TABLE public.validations (
    id text NOT NULL,
    locataire text NOT NULL,
    portee text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    lieu text NOT NULL,
    siren text NOT NULL,
    nom text NOT NULL,
    contenu text NOT NULL,
    commentaire text NOT NULL,
    destinataire text NOT NULL,
    destinataire_nom text NOT NULL,
    destinataire_choisi text NOT NULL,
    raison text NOT NULL,
    carte text,
    decision text,
    revue text,
    degrade text,
    remplacee boolean NOT NULL,
    le double precision NOT NULL
);
CREATE TABLE public.veilles (
    id text NOT NULL,
    plateforme text NOT NULL,
    locataire text NOT NULL,
    portee text NOT NULL,
    lieu text NOT NULL,
    auteur text NOT NULL,
    auteur_nom text NOT NULL,
    siren text NOT NULL,
    nom text NOT NULL,
    niveau text NOT NULL,
    libelle text NOT NULL,
    verifiee text NOT NULL,
    contenu text NOT NULL,
    nommee boolean NOT NULL,
    le double precision NOT NULL,
    sous_reserve boolean DEFAULT true NOT NULL
);
ALTER TABLE ONLY public.demandes ALTER COLUMN rang SET DEFAULT nextval('public.demandes_rang_seq'::regclass);
ALTER TABLE ONLY public.echanges ALTER COLUMN rang SET DEFAULT nextval('public.echanges_rang_seq'::regclass);
ALTER TABLE ONLY public.journal ALTER COLUMN rang SET DEFAULT nextval('public.journal_rang_seq'::regclass);
INSERT INTO dbos.application_versions VALUES ('5e02c8fc-1467-449e-848f-b30d83d8ff02', '1', 1798687162601, 1798687162601, 'fournisseur');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.operation_outputs VALUES ('0e6444ff41702e1f18e78a467be95fc0', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687164089, 1798687164435, 'py_pickle', 'fournisseur', 1798687164440);
INSERT INTO dbos.operation_outputs VALUES ('ab6cd28aa44a567e2c4554cee604a832', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687164442, 1798687164760, 'py_pickle', 'fournisseur', 1798687164761);
INSERT INTO dbos.operation_outputs VALUES ('50547ae98e136cacb3c4f83d6f80c281', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687164775, 1798687164826, 'py_pickle', 'fournisseur', 1798687164831);
INSERT INTO dbos.operation_outputs VALUES ('74da2f99d4cc6dac7d6f017ac02d1cf3', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687164840, 1798687165231, 'py_pickle', 'fournisseur', 1798687165232);
INSERT INTO dbos.operation_outputs VALUES ('f2c085483067a612097a4667814fce2e', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687165221, 1798687165646, 'py_pickle', 'fournisseur', 1798687165649);
INSERT INTO dbos.operation_outputs VALUES ('403a96e7108a8a449c2d5a178c370d98', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687165668, 1798687165865, 'py_pickle', 'fournisseur', 1798687165869);
INSERT INTO dbos.operation_outputs VALUES ('ronde-2026-12-24-1', 1, 'check', 'gASILg==', NULL, NULL, 1798687165108, 1798687166084, 'py_pickle', 'fournisseur', 1798687166085);
INSERT INTO dbos.operation_outputs VALUES ('136a7ea699b18bfea69d438dd3cace50', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687165872, 1798687167139, 'py_pickle', 'fournisseur', 1798687167142);
INSERT INTO dbos.operation_outputs VALUES ('98a88e105dea2770ef1899d8cd7f0522', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687167151, 1798687167232, 'py_pickle', 'fournisseur', 1798687167235);
INSERT INTO dbos.operation_outputs VALUES ('7ba09399ecc806aafadf28fd94f3bb3c', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687167252, 1798687167404, 'py_pickle', 'fournisseur', 1798687167405);
INSERT INTO dbos.operation_outputs VALUES ('f70e9d873ef60515824795033332b4ea', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687167409, 1798687167532, 'py_pickle', 'fournisseur', 1798687167534);
INSERT INTO dbos.operation_outputs VALUES ('6ee0bdb6a33ac4ba58aebe3a77168624', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687167540, 1798687168376, 'py_pickle', 'fournisseur', 1798687168380);
INSERT INTO dbos.operation_outputs VALUES ('fc56cc0159219ba4a1a1d3f0be664d5e', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687168391, 1798687169118, 'py_pickle', 'fournisseur', 1798687169125);
INSERT INTO dbos.operation_outputs VALUES ('42d4ff9ee072286e6802c3afa158437d', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687169135, 1798687170222, 'py_pickle', 'fournisseur', 1798687170224);
INSERT INTO dbos.operation_outputs VALUES ('2b4a73ab54b587c79369a4aa87d14eb0', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687170235, 1798687171530, 'py_pickle', 'fournisseur', 1798687171531);
INSERT INTO dbos.operation_outputs VALUES ('eec1d06a14907f965cc4b4e2e0c91106', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687171552, 1798687171613, 'py_pickle', 'fournisseur', 1798687171614);
INSERT INTO dbos.operation_outputs VALUES ('fce09e68729f468812a0ba5e9b84d124', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687171658, 1798687171764, 'py_pickle', 'fournisseur', 1798687171765);
INSERT INTO dbos.operation_outputs VALUES ('070070d7d9dd527080161076e6f11e76', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687171760, 1798687173648, 'py_pickle', 'fournisseur', 1798687173655);
INSERT INTO dbos.operation_outputs VALUES ('afb33d02c9ed649dbcef14db97fc8079', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687173696, 1798687173860, 'py_pickle', 'fournisseur', 1798687173865);
INSERT INTO dbos.operation_outputs VALUES ('4babe9ebb7f0ee9d583f5d7a54abd388', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687173908, 1798687174024, 'py_pickle', 'fournisseur', 1798687174027);
INSERT INTO dbos.operation_outputs VALUES ('4eba3df8e2e8f2a926fae8f9a56b73cd', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687174037, 1798687174128, 'py_pickle', 'fournisseur', 1798687174129);
INSERT INTO dbos.operation_outputs VALUES ('2a3e097d2c8ab6ac89b8439cab87639f', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687174147, 1798687174297, 'py_pickle', 'fournisseur', 1798687174306);
INSERT INTO dbos.operation_outputs VALUES ('3b1b6dfe321f3312aacaff8d2780a162', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687174325, 1798687174653, 'py_pickle', 'fournisseur', 1798687174668);
INSERT INTO dbos.operation_outputs VALUES ('abed75047eb501d8ac15340df801e765', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687174692, 1798687174789, 'py_pickle', 'fournisseur', 1798687174790);
INSERT INTO dbos.operation_outputs VALUES ('69d6fcffa4810484c5169dde32ae2ff9', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687174865, 1798687175036, 'py_pickle', 'fournisseur', 1798687175050);
INSERT INTO dbos.operation_outputs VALUES ('fda2d3a5ffee2b640c000ce15440ee5c', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687175082, 1798687175238, 'py_pickle', 'fournisseur', 1798687175244);
INSERT INTO dbos.operation_outputs VALUES ('6ec17c77ee8ea7a59d9dcfe64a30fa49', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687175264, 1798687175330, 'py_pickle', 'fournisseur', 1798687175336);
INSERT INTO dbos.operation_outputs VALUES ('a4b2adc0efd8600cb78058ece6d16823', 1, 'handle', 'gAROLg==', NULL, NULL, 1798687175396, 1798687175531, 'py_pickle', 'fournisseur', 1798687175537);
INSERT INTO dbos.queues VALUES ('615041d5-39ae-4cf8-98f5-0a57323073d7', 'rondes', 1, NULL, NULL, NULL, true, false, 1, 1798687162696, 1798687162686, 'fournisseur', NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('ronde-2026-12-24-1', 'gASVKAAAAAAAAAB9lCiMBGFyZ3OUjAoyMDI2LTEyLTI0lEsBhpSMBmt3YXJnc5R9lHUu', 1798687163225);
INSERT INTO dbos.workflow_input VALUES ('0e6444ff41702e1f18e78a467be95fc0', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCAwZTY0NDRmZjQxNzAyZTFmMThlNzhhNDY3YmU5NWZjMJSFlIwGa3dhcmdzlH2UdS4=', 1798687164061);
INSERT INTO dbos.workflow_input VALUES ('ab6cd28aa44a567e2c4554cee604a832', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBhYjZjZDI4YWE0NGE1NjdlMmM0NTU0Y2VlNjA0YTgzMpSFlIwGa3dhcmdzlH2UdS4=', 1798687164430);
INSERT INTO dbos.workflow_input VALUES ('50547ae98e136cacb3c4f83d6f80c281', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA1MDU0N2FlOThlMTM2Y2FjYjNjNGY4M2Q2ZjgwYzI4MZSFlIwGa3dhcmdzlH2UdS4=', 1798687164774);
INSERT INTO dbos.workflow_input VALUES ('74da2f99d4cc6dac7d6f017ac02d1cf3', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA3NGRhMmY5OWQ0Y2M2ZGFjN2Q2ZjAxN2FjMDJkMWNmM5SFlIwGa3dhcmdzlH2UdS4=', 1798687164831);
INSERT INTO dbos.workflow_input VALUES ('f2c085483067a612097a4667814fce2e', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBmMmMwODU0ODMwNjdhNjEyMDk3YTQ2Njc4MTRmY2UyZZSFlIwGa3dhcmdzlH2UdS4=', 1798687165206);
INSERT INTO dbos.workflow_input VALUES ('403a96e7108a8a449c2d5a178c370d98', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA0MDNhOTZlNzEwOGE4YTQ0OWMyZDVhMTc4YzM3MGQ5OJSFlIwGa3dhcmdzlH2UdS4=', 1798687165637);
INSERT INTO dbos.workflow_input VALUES ('136a7ea699b18bfea69d438dd3cace50', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCAxMzZhN2VhNjk5YjE4YmZlYTY5ZDQzOGRkM2NhY2U1MJSFlIwGa3dhcmdzlH2UdS4=', 1798687165862);
INSERT INTO dbos.workflow_input VALUES ('98a88e105dea2770ef1899d8cd7f0522', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA5OGE4OGUxMDVkZWEyNzcwZWYxODk5ZDhjZDdmMDUyMpSFlIwGa3dhcmdzlH2UdS4=', 1798687167146);
INSERT INTO dbos.workflow_input VALUES ('7ba09399ecc806aafadf28fd94f3bb3c', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA3YmEwOTM5OWVjYzgwNmFhZmFkZjI4ZmQ5NGYzYmIzY5SFlIwGa3dhcmdzlH2UdS4=', 1798687167250);
INSERT INTO dbos.workflow_input VALUES ('f70e9d873ef60515824795033332b4ea', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBmNzBlOWQ4NzNlZjYwNTE1ODI0Nzk1MDMzMzMyYjRlYZSFlIwGa3dhcmdzlH2UdS4=', 1798687167404);
INSERT INTO dbos.workflow_input VALUES ('6ee0bdb6a33ac4ba58aebe3a77168624', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA2ZWUwYmRiNmEzM2FjNGJhNThhZWJlM2E3NzE2ODYyNJSFlIwGa3dhcmdzlH2UdS4=', 1798687167537);
INSERT INTO dbos.workflow_input VALUES ('fc56cc0159219ba4a1a1d3f0be664d5e', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBmYzU2Y2MwMTU5MjE5YmE0YTFhMWQzZjBiZTY2NGQ1ZZSFlIwGa3dhcmdzlH2UdS4=', 1798687168388);
INSERT INTO dbos.workflow_input VALUES ('42d4ff9ee072286e6802c3afa158437d', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA0MmQ0ZmY5ZWUwNzIyODZlNjgwMmMzYWZhMTU4NDM3ZJSFlIwGa3dhcmdzlH2UdS4=', 1798687169131);
INSERT INTO dbos.workflow_input VALUES ('2b4a73ab54b587c79369a4aa87d14eb0', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCAyYjRhNzNhYjU0YjU4N2M3OTM2OWE0YWE4N2QxNGViMJSFlIwGa3dhcmdzlH2UdS4=', 1798687170234);
INSERT INTO dbos.workflow_input VALUES ('eec1d06a14907f965cc4b4e2e0c91106', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBlZWMxZDA2YTE0OTA3Zjk2NWNjNGI0ZTJlMGM5MTEwNpSFlIwGa3dhcmdzlH2UdS4=', 1798687171545);
INSERT INTO dbos.workflow_input VALUES ('fce09e68729f468812a0ba5e9b84d124', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBmY2UwOWU2ODcyOWY0Njg4MTJhMGJhNWU5Yjg0ZDEyNJSFlIwGa3dhcmdzlH2UdS4=', 1798687171658);
INSERT INTO dbos.workflow_input VALUES ('070070d7d9dd527080161076e6f11e76', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCAwNzAwNzBkN2Q5ZGQ1MjcwODAxNjEwNzZlNmYxMWU3NpSFlIwGa3dhcmdzlH2UdS4=', 1798687171751);
INSERT INTO dbos.workflow_input VALUES ('afb33d02c9ed649dbcef14db97fc8079', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBhZmIzM2QwMmM5ZWQ2NDlkYmNlZjE0ZGI5N2ZjODA3OZSFlIwGa3dhcmdzlH2UdS4=', 1798687173690);
INSERT INTO dbos.workflow_input VALUES ('4babe9ebb7f0ee9d583f5d7a54abd388', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA0YmFiZTllYmI3ZjBlZTlkNTgzZjVkN2E1NGFiZDM4OJSFlIwGa3dhcmdzlH2UdS4=', 1798687173902);
INSERT INTO dbos.workflow_input VALUES ('4eba3df8e2e8f2a926fae8f9a56b73cd', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA0ZWJhM2RmOGUyZThmMmE5MjZmYWU4ZjlhNTZiNzNjZJSFlIwGa3dhcmdzlH2UdS4=', 1798687174037);
INSERT INTO dbos.workflow_input VALUES ('2a3e097d2c8ab6ac89b8439cab87639f', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCAyYTNlMDk3ZDJjOGFiNmFjODliODQzOWNhYjg3NjM5ZpSFlIwGa3dhcmdzlH2UdS4=', 1798687174146);
INSERT INTO dbos.workflow_input VALUES ('3b1b6dfe321f3312aacaff8d2780a162', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCAzYjFiNmRmZTMyMWYzMzEyYWFjYWZmOGQyNzgwYTE2MpSFlIwGa3dhcmdzlH2UdS4=', 1798687174310);
INSERT INTO dbos.workflow_input VALUES ('abed75047eb501d8ac15340df801e765', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBhYmVkNzUwNDdlYjUwMWQ4YWMxNTM0MGRmODAxZTc2NZSFlIwGa3dhcmdzlH2UdS4=', 1798687174680);
INSERT INTO dbos.workflow_input VALUES ('69d6fcffa4810484c5169dde32ae2ff9', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA2OWQ2ZmNmZmE0ODEwNDg0YzUxNjlkZGUzMmFlMmZmOZSFlIwGa3dhcmdzlH2UdS4=', 1798687174864);
INSERT INTO dbos.workflow_input VALUES ('fda2d3a5ffee2b640c000ce15440ee5c', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBmZGEyZDNhNWZmZWUyYjY0MGMwMDBjZTE1NDQwZWU1Y5SFlIwGa3dhcmdzlH2UdS4=', 1798687175069);
INSERT INTO dbos.workflow_input VALUES ('6ec17c77ee8ea7a59d9dcfe64a30fa49', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA2ZWMxN2M3N2VlOGVhN2E1OWQ5ZGNmZTY0YTMwZmE0OZSFlIwGa3dhcmdzlH2UdS4=', 1798687175251);
INSERT INTO dbos.workflow_input VALUES ('a4b2adc0efd8600cb78058ece6d16823', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBhNGIyYWRjMGVmZDg2MDBjYjc4MDU4ZWNlNmQxNjgyM5SFlIwGa3dhcmdzlH2UdS4=', 1798687175394);
INSERT INTO dbos.workflow_input VALUES ('80b37b759a2dc386513a248cb4223147', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA4MGIzN2I3NTlhMmRjMzg2NTEzYTI0OGNiNDIyMzE0N5SFlIwGa3dhcmdzlH2UdS4=', 1798687175552);
INSERT INTO dbos.workflow_input VALUES ('7917317549edb5d90df0867a2f1cc019', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA3OTE3MzE3NTQ5ZWRiNWQ5MGRmMDg2N2EyZjFjYzAxOZSFlIwGa3dhcmdzlH2UdS4=', 1798687175664);
INSERT INTO dbos.workflow_input VALUES ('46e601e01377adecb5272ab9b84df199', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCA0NmU2MDFlMDEzNzdhZGVjYjUyNzJhYjliODRkZjE5OZSFlIwGa3dhcmdzlH2UdS4=', 1798687175704);
INSERT INTO dbos.workflow_input VALUES ('e073de4d12a2e756e9c0007a07d15c73', 'gASVPAAAAAAAAAB9lCiMBGFyZ3OUjCBlMDczZGU0ZDEyYTJlNzU2ZTljMDAwN2EwN2QxNWM3M5SFlIwGa3dhcmdzlH2UdS4=', 1798687178111);
INSERT INTO dbos.workflow_output VALUES ('0e6444ff41702e1f18e78a467be95fc0', 'gAROLg==', NULL, 1798687164461);
INSERT INTO dbos.workflow_output VALUES ('ab6cd28aa44a567e2c4554cee604a832', 'gAROLg==', NULL, 1798687164766);
INSERT INTO dbos.workflow_output VALUES ('50547ae98e136cacb3c4f83d6f80c281', 'gAROLg==', NULL, 1798687164833);
INSERT INTO dbos.workflow_output VALUES ('74da2f99d4cc6dac7d6f017ac02d1cf3', 'gAROLg==', NULL, 1798687165236);
INSERT INTO dbos.workflow_output VALUES ('f2c085483067a612097a4667814fce2e', 'gAROLg==', NULL, 1798687165673);
INSERT INTO dbos.workflow_output VALUES ('403a96e7108a8a449c2d5a178c370d98', 'gAROLg==', NULL, 1798687165874);
INSERT INTO dbos.workflow_output VALUES ('ronde-2026-12-24-1', 'gAROLg==', NULL, 1798687166090);
INSERT INTO dbos.workflow_output VALUES ('136a7ea699b18bfea69d438dd3cace50', 'gAROLg==', NULL, 1798687167148);
INSERT INTO dbos.workflow_output VALUES ('98a88e105dea2770ef1899d8cd7f0522', 'gAROLg==', NULL, 1798687167242);
INSERT INTO dbos.workflow_output VALUES ('7ba09399ecc806aafadf28fd94f3bb3c', 'gAROLg==', NULL, 1798687167408);
INSERT INTO dbos.workflow_output VALUES ('f70e9d873ef60515824795033332b4ea', 'gAROLg==', NULL, 1798687167537);
INSERT INTO dbos.workflow_output VALUES ('6ee0bdb6a33ac4ba58aebe3a77168624', 'gAROLg==', NULL, 1798687168387);
INSERT INTO dbos.workflow_output VALUES ('fc56cc0159219ba4a1a1d3f0be664d5e', 'gAROLg==', NULL, 1798687169134);
INSERT INTO dbos.workflow_output VALUES ('42d4ff9ee072286e6802c3afa158437d', 'gAROLg==', NULL, 1798687170228);
INSERT INTO dbos.workflow_output VALUES ('2b4a73ab54b587c79369a4aa87d14eb0', 'gAROLg==', NULL, 1798687171553);
INSERT INTO dbos.workflow_output VALUES ('eec1d06a14907f965cc4b4e2e0c91106', 'gAROLg==', NULL, 1798687171618);
INSERT INTO dbos.workflow_output VALUES ('fce09e68729f468812a0ba5e9b84d124', 'gAROLg==', NULL, 1798687171769);
INSERT INTO dbos.workflow_output VALUES ('070070d7d9dd527080161076e6f11e76', 'gAROLg==', NULL, 1798687173665);
INSERT INTO dbos.workflow_output VALUES ('afb33d02c9ed649dbcef14db97fc8079', 'gAROLg==', NULL, 1798687173868);
INSERT INTO dbos.workflow_output VALUES ('4babe9ebb7f0ee9d583f5d7a54abd388', 'gAROLg==', NULL, 1798687174034);
INSERT INTO dbos.workflow_output VALUES ('4eba3df8e2e8f2a926fae8f9a56b73cd', 'gAROLg==', NULL, 1798687174132);
INSERT INTO dbos.workflow_output VALUES ('2a3e097d2c8ab6ac89b8439cab87639f', 'gAROLg==', NULL, 1798687174317);
INSERT INTO dbos.workflow_output VALUES ('3b1b6dfe321f3312aacaff8d2780a162', 'gAROLg==', NULL, 1798687174695);
INSERT INTO dbos.workflow_output VALUES ('abed75047eb501d8ac15340df801e765', 'gAROLg==', NULL, 1798687174805);
INSERT INTO dbos.workflow_output VALUES ('69d6fcffa4810484c5169dde32ae2ff9', 'gAROLg==', NULL, 1798687175064);
INSERT INTO dbos.workflow_output VALUES ('fda2d3a5ffee2b640c000ce15440ee5c', 'gAROLg==', NULL, 1798687175250);
INSERT INTO dbos.workflow_output VALUES ('6ec17c77ee8ea7a59d9dcfe64a30fa49', 'gAROLg==', NULL, 1798687175343);
INSERT INTO dbos.workflow_output VALUES ('a4b2adc0efd8600cb78058ece6d16823', 'gAROLg==', NULL, 1798687175557);
INSERT INTO dbos.workflow_schedules VALUES ('898d828b-1dfb-4092-b4c5-bd7fa6ee362e', 'veille', 'reveil', NULL, '0 0 * * *', 'ACTIVE', 'gAROLg==', NULL, false, 'Europe/Paris', NULL, 'fournisseur', NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0e6444ff41702e1f18e78a467be95fc0', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687164054, 1798687164461, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687164461, 'null', NULL, NULL, false, 'fournisseur', 'eb36230a-4543-453b-9ae7-5e0eb0371a63', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('ab6cd28aa44a567e2c4554cee604a832', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687164429, 1798687164766, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687164766, 'null', NULL, NULL, false, 'fournisseur', 'd778a1cb-fb54-450d-b23e-bc5d267db5cc', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('50547ae98e136cacb3c4f83d6f80c281', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687164773, 1798687164833, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687164833, 'null', NULL, NULL, false, 'fournisseur', 'e6b4977f-14be-4daa-b881-22a9266dd858', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('74da2f99d4cc6dac7d6f017ac02d1cf3', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687164829, 1798687165236, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687165236, 'null', NULL, NULL, false, 'fournisseur', 'a5a88034-98e1-4bf5-b52e-b351d6c538a4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('f2c085483067a612097a4667814fce2e', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687165204, 1798687165673, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687165673, 'null', NULL, NULL, false, 'fournisseur', '2bd73b46-42c2-4bf0-a0cd-8b1aeecabda9', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('403a96e7108a8a449c2d5a178c370d98', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687165635, 1798687165874, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687165874, 'null', NULL, NULL, false, 'fournisseur', '433f1d00-2507-44d5-a850-faa5cbe58dc6', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('ronde-2026-12-24-1', 'SUCCESS', 'ronde', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687163213, 1798687166090, '1', '', NULL, NULL, 1, 'rondes', NULL, NULL, NULL, 1798687165054, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687166090, 'null', NULL, NULL, false, 'fournisseur', '87c43243-d025-416e-bb96-adfc5437c9fa', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('136a7ea699b18bfea69d438dd3cace50', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687165858, 1798687167148, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687167148, 'null', NULL, NULL, false, 'fournisseur', 'a6410625-3a64-46b6-a909-5b52644e1170', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('98a88e105dea2770ef1899d8cd7f0522', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687167144, 1798687167242, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687167242, 'null', NULL, NULL, false, 'fournisseur', '462ec18e-c10c-4fed-8c5b-6dd1bbfa3f51', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('7ba09399ecc806aafadf28fd94f3bb3c', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687167249, 1798687167408, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687167408, 'null', NULL, NULL, false, 'fournisseur', '467164fe-a92d-4768-8f4d-f832b31e5c79', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('f70e9d873ef60515824795033332b4ea', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687167400, 1798687167537, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687167537, 'null', NULL, NULL, false, 'fournisseur', 'dea8fc58-a127-4ac0-b997-18bd84d80b89', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('6ee0bdb6a33ac4ba58aebe3a77168624', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687167535, 1798687168387, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687168387, 'null', NULL, NULL, false, 'fournisseur', '1a1b915f-a5eb-413a-a62f-d974d69b5e21', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('fc56cc0159219ba4a1a1d3f0be664d5e', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687168387, 1798687169134, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687169134, 'null', NULL, NULL, false, 'fournisseur', '0d2c4b54-bace-435c-a90c-2745b940e2b5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('42d4ff9ee072286e6802c3afa158437d', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687169130, 1798687170228, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687170228, 'null', NULL, NULL, false, 'fournisseur', '87227966-eb35-40c7-b4d2-3c9526e50fbe', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('2b4a73ab54b587c79369a4aa87d14eb0', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687170233, 1798687171553, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687171553, 'null', NULL, NULL, false, 'fournisseur', '7643b436-3044-42d9-bc60-8644ff0f42f1', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('eec1d06a14907f965cc4b4e2e0c91106', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687171545, 1798687171618, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687171618, 'null', NULL, NULL, false, 'fournisseur', '212424d4-b79a-4c95-acd6-0f8f9fbd5f38', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('fce09e68729f468812a0ba5e9b84d124', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687171656, 1798687171769, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687171769, 'null', NULL, NULL, false, 'fournisseur', 'beb62a90-ab19-4aa0-bdc4-33388f04cfcf', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('070070d7d9dd527080161076e6f11e76', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687171750, 1798687173665, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687173665, 'null', NULL, NULL, false, 'fournisseur', 'e70a7942-f2bf-465a-8f7b-5d6ea3634574', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('afb33d02c9ed649dbcef14db97fc8079', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687173689, 1798687173868, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687173868, 'null', NULL, NULL, false, 'fournisseur', '006d49e4-8ef1-4b6c-93d1-fdc11d547fe8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('4babe9ebb7f0ee9d583f5d7a54abd388', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687173902, 1798687174034, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687174034, 'null', NULL, NULL, false, 'fournisseur', 'c2059eb7-9a61-4c0e-9d94-f338da52727f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('4eba3df8e2e8f2a926fae8f9a56b73cd', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687174036, 1798687174132, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687174132, 'null', NULL, NULL, false, 'fournisseur', '0326cf38-f05a-4ea5-bbda-5fb10b179490', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('2a3e097d2c8ab6ac89b8439cab87639f', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687174146, 1798687174317, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687174317, 'null', NULL, NULL, false, 'fournisseur', 'fbd85815-013b-4356-86bf-3837980171fc', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('3b1b6dfe321f3312aacaff8d2780a162', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687174309, 1798687174695, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687174695, 'null', NULL, NULL, false, 'fournisseur', 'cc4ecdae-ba3b-4807-89bf-6022daf6ba6e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('abed75047eb501d8ac15340df801e765', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687174674, 1798687174805, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687174805, 'null', NULL, NULL, false, 'fournisseur', '54641889-410e-4dc5-a240-2f09f691bc0d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('69d6fcffa4810484c5169dde32ae2ff9', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687174857, 1798687175064, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687175064, 'null', NULL, NULL, false, 'fournisseur', '6a7367bd-b7d7-4568-b8ee-972688989486', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('fda2d3a5ffee2b640c000ce15440ee5c', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687175064, 1798687175250, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687175250, 'null', NULL, NULL, false, 'fournisseur', '096861fe-36b2-4870-952d-5489203c7ef6', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('6ec17c77ee8ea7a59d9dcfe64a30fa49', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687175249, 1798687175343, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687175343, 'null', NULL, NULL, false, 'fournisseur', '2f357a11-bff7-4132-a051-8ba78c832320', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('80b37b759a2dc386513a248cb4223147', 'PENDING', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687175545, 1798687175545, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '11d17818-4072-4f47-9495-1ed0a5693cde', NULL, 'py_pickle', NULL, false, false, NULL, 'null', NULL, NULL, false, 'fournisseur', '11d17818-4072-4f47-9495-1ed0a5693cde', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('a4b2adc0efd8600cb78058ece6d16823', 'SUCCESS', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687175393, 1798687175557, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'py_pickle', NULL, false, false, 1798687175557, 'null', NULL, NULL, false, 'fournisseur', 'e5dccab1-5cc1-4471-aa68-60151f89dfa0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('7917317549edb5d90df0867a2f1cc019', 'PENDING', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687175662, 1798687175662, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '9b26c7b6-4da9-416e-a48e-3a91324bb238', NULL, 'py_pickle', NULL, false, false, NULL, 'null', NULL, NULL, false, 'fournisseur', '9b26c7b6-4da9-416e-a48e-3a91324bb238', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('46e601e01377adecb5272ab9b84df199', 'PENDING', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687175703, 1798687175703, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '47a98907-d201-494a-849c-f1198a1d7177', NULL, 'py_pickle', NULL, false, false, NULL, 'null', NULL, NULL, false, 'fournisseur', '47a98907-d201-494a-849c-f1198a1d7177', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('e073de4d12a2e756e9c0007a07d15c73', 'PENDING', 'demande', NULL, NULL, NULL, NULL, NULL, NULL, '1f7a4a9f26e445e7b7badc7cc28a8ba6', 1798687178109, 1798687178109, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '6f8e80a2-b8aa-4b44-89a2-7bea2db56c4f', NULL, 'py_pickle', NULL, false, false, NULL, 'null', NULL, NULL, false, 'fournisseur', '6f8e80a2-b8aa-4b44-89a2-7bea2db56c4f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.achats VALUES ('136a7ea699b18bfea69d438dd3cace50', '000010017', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 'ATELIERS FICTIFS', 'identifie', 'faible', 'Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025).', '{"depense":120000.0,"codes":["F1"],"row_ids":["ateliers fictifs"]}', '000010017', 'faible', NULL, 120000, false, 1798082366.970354, 1798082366.932664, false, 'aucune', '25.62B');
INSERT INTO public.achats VALUES ('136a7ea699b18bfea69d438dd3cace50', '000010025', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 'EMBALLAGES FICTIFS', 'identifie', 'modéré', 'Finances à surveiller : 4 points de risque sur 13 (comptes au 31/12/2025).', '{"depense":45000.0,"codes":["F2"],"row_ids":["emballages fictifs"]}', '000010025', 'modéré', NULL, 45000, false, 1798082366.970354, 1798082366.932664, false, 'aucune', '17.21A');
INSERT INTO public.cles VALUES ('iban', 'dbc9d4df9124aa64761e57a2b006d1d8ea5511a8aeb5cd62a8c021c8037a1712');
INSERT INTO public.comptes_transmis VALUES ('slack:T0FICTIF', '000010215', '', '2025-12-31', '', 'U00000001', 'Acheteur A', '{"cloture":"2025-12-31","montants":{"chiffre_d_affaires":1480000,"ebe":133000,"resultat_net":71400,"actif_circulant":508000,"dettes_court_terme":258000,"dettes_financieres":130000,"capitaux_propres":300000,"autres_fonds_propres":0,"total":676000},"saisie":false,"le":"2026-12-24T04:19:28.280328+01:00"}', 1798082368.280328);
INSERT INTO public.compteurs VALUES ('slack:T0FICTIF U00000001', '{"mod\u00e9r\u00e9": 1}');
INSERT INTO public.compteurs VALUES ('slack:T0FICTIF', '{"faible": 3, "ind\u00e9termin\u00e9": 0, "critique": 2}');
INSERT INTO public.decisions VALUES ('slack:T0FICTIF', 'd24e6db2b6a02d1efd4ed7e8e38c4cd5', '000010082', 'U00000001', '{"confirmee":true,"par":"Acheteur A (U00000001)","le":"2026-12-24T04:19:25.312708+01:00"}', 1798082365.312708);
INSERT INTO public.demandes VALUES (1, '0e6444ff41702e1f18e78a467be95fc0', 'slack', '9c4bb08604f7d500931bfba0de93b0c9335c2386a1767c3ae2c2a485b68a53a8', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082363.979636);
INSERT INTO public.demandes VALUES (4, '74da2f99d4cc6dac7d6f017ac02d1cf3', 'slack', '45a39dfe789f7f85f8c3edf45e3e97f0142a80ab96ebd1ad279dd57aa0544d51', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082364.810391);
INSERT INTO public.demandes VALUES (2, 'ab6cd28aa44a567e2c4554cee604a832', 'slack', '9c4bb08604f7d500931bfba0de93b0c9335c2386a1767c3ae2c2a485b68a53a8', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082364.38749);
INSERT INTO public.demandes VALUES (3, '50547ae98e136cacb3c4f83d6f80c281', 'slack', '9c4bb08604f7d500931bfba0de93b0c9335c2386a1767c3ae2c2a485b68a53a8', 'U00000001', 'finie', NULL, NULL, 'f30763c577c69fd838aba7c14ce504f2', 1, 1798082364.75564);
INSERT INTO public.demandes VALUES (5, 'f2c085483067a612097a4667814fce2e', 'slack', '45a39dfe789f7f85f8c3edf45e3e97f0142a80ab96ebd1ad279dd57aa0544d51', 'U00000001', 'finie', NULL, NULL, 'f935d0aa50852c604a4e3f42fd8ae231', 1, 1798082365.167822);
INSERT INTO public.demandes VALUES (6, '403a96e7108a8a449c2d5a178c370d98', 'slack', 'c05a99c1e5d2acf8f0363e4c9f1008bc402680f117974d7a9807c11dd040df23', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082365.615854);
INSERT INTO public.demandes VALUES (9, '7ba09399ecc806aafadf28fd94f3bb3c', 'slack', 'a184b6168bb6fe3ea29518c24b0b9a63b33d7690b35329ea60e92b225e422885', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082367.228774);
INSERT INTO public.demandes VALUES (7, '136a7ea699b18bfea69d438dd3cace50', 'slack', '4813e9bd16574498405b5d2cf90c1fa26793d73edb933e3cd1cefc4524af45c1', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082365.790695);
INSERT INTO public.demandes VALUES (8, '98a88e105dea2770ef1899d8cd7f0522', 'slack', '4813e9bd16574498405b5d2cf90c1fa26793d73edb933e3cd1cefc4524af45c1', 'U00000001', 'finie', NULL, NULL, '4ed0a5a8a39b81c6608903384f0faef7', 1, 1798082367.129598);
INSERT INTO public.demandes VALUES (13, '42d4ff9ee072286e6802c3afa158437d', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082369.103152);
INSERT INTO public.demandes VALUES (11, '6ee0bdb6a33ac4ba58aebe3a77168624', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082367.521356);
INSERT INTO public.demandes VALUES (20, '4eba3df8e2e8f2a926fae8f9a56b73cd', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082374.002342);
INSERT INTO public.demandes VALUES (12, 'fc56cc0159219ba4a1a1d3f0be664d5e', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082368.369128);
INSERT INTO public.demandes VALUES (15, 'eec1d06a14907f965cc4b4e2e0c91106', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082371.525319);
INSERT INTO public.demandes VALUES (17, '070070d7d9dd527080161076e6f11e76', 'slack', '0b5c494536a5ffcd1aa1e48602ef8261e27ee9862861561944f663e6048c96f0', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082371.737792);
INSERT INTO public.demandes VALUES (16, 'fce09e68729f468812a0ba5e9b84d124', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082371.640628);
INSERT INTO public.demandes VALUES (19, '4babe9ebb7f0ee9d583f5d7a54abd388', 'slack', 'd482c4601ca9d7b2797d5098e9b166f29b5e1c98dc3d1421bd9acf12d66228e2', 'U00000002', 'finie', NULL, NULL, '29f524125d7536e99c29034495a7e32c', 1, 1798082373.889452);
INSERT INTO public.demandes VALUES (30, '46e601e01377adecb5272ab9b84df199', 'slack', '5f683ec68fd0f9611c600f942b953c0609e5f9465bdbe7ac7ecc7e2b5b224142', 'U00000002', 'detachee', '{"id":"46e601e01377adecb5272ab9b84df199","lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000002","fil":"","prive":true,"adresse":""},"auteur":{"id":"U00000002","nom":""},"contenu":{"genre":"depot","nom":"autres.csv","reference":"F00000138","taille":37,"interpelle":true,"texte":""},"ibans":[],"retour":"","spontanee":false}', '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000002","fil":"1798687175.000141","prive":true,"adresse":""},"id":"1798687175.000141"}', NULL, 1, 1798082375.670924);
INSERT INTO public.demandes VALUES (21, '2a3e097d2c8ab6ac89b8439cab87639f', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082374.111221);
INSERT INTO public.demandes VALUES (26, '6ec17c77ee8ea7a59d9dcfe64a30fa49', 'slack', 'a184b6168bb6fe3ea29518c24b0b9a63b33d7690b35329ea60e92b225e422885', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082375.233026);
INSERT INTO public.demandes VALUES (25, 'fda2d3a5ffee2b640c000ce15440ee5c', 'slack', '529ed3f693ffd44bcb3bc0c9ae09db8dd9e79aa3e166fe3e8eeebaf1bdb9f5fd', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082375.017089);
INSERT INTO public.demandes VALUES (29, '7917317549edb5d90df0867a2f1cc019', 'slack', '8371f42ae72d1894c139b0c1687b67b4d3711f22c5c2e075ba85fa07ae2297f2', 'U00000002', 'recue', '{"id":"7917317549edb5d90df0867a2f1cc019","lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000132","fil":"1798687175.000135","prive":false,"adresse":""},"auteur":{"id":"U00000002","nom":""},"contenu":{"genre":"propos","texte":"leur n° de TVA stp","interpelle":false,"pour_autrui":false,"cite":""},"ibans":[],"retour":"","spontanee":false}', NULL, NULL, 1, 1798082375.608192);
INSERT INTO public.demandes VALUES (32, '3df017893eba8ce6ccb86f096725bc52', 'slack', '0d8e14af13f8c9027d807b2db39064f7472a1be6365373b99e8c213266cfe4c8', 'U00000002', 'recue', '{"id":"3df017893eba8ce6ccb86f096725bc52","lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000002","fil":"1798687175.000130","prive":true,"adresse":""},"auteur":{"id":"U00000002","nom":"Acheteur B"},"contenu":{"genre":"formulaire","click":{"genre":"clic","action":"refuser","valeur":"a4b2adc0efd8600cb78058ece6d16823","message":"1798687175.000130","depuis_accueil":false},"typed":{"raison":"Trop fragile","revue":""},"card":""},"ibans":[],"retour":"","spontanee":false}', NULL, 'a0c713fe94bc9060fa6ac6378efb4b72', 0, 1798082378.30754);
INSERT INTO public.demandes VALUES (31, 'e073de4d12a2e756e9c0007a07d15c73', 'slack', '2f837b7707cccc651af72ed2b3aae46a0467304040fa3a30e5bae9537ade7493', 'U00000001', 'recue', '{"id":"e073de4d12a2e756e9c0007a07d15c73","lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000142","fil":"","prive":true,"adresse":""},"auteur":{"id":"U00000001","nom":"Acheteur A"},"contenu":{"genre":"commande","texte":"NO 100000032","libre":false,"bouton":false},"ibans":[],"retour":"http://slack.invalid/respond/R00000143","spontanee":false}', '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000142","fil":"1798687178.000145","prive":false,"adresse":""},"id":"1798687178.000145"}', NULL, 1, 1798082378.077757);
INSERT INTO public.demandes VALUES (10, 'f70e9d873ef60515824795033332b4ea', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082367.386444);
INSERT INTO public.demandes VALUES (22, '3b1b6dfe321f3312aacaff8d2780a162', 'slack', '529ed3f693ffd44bcb3bc0c9ae09db8dd9e79aa3e166fe3e8eeebaf1bdb9f5fd', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082374.292202);
INSERT INTO public.demandes VALUES (14, '2b4a73ab54b587c79369a4aa87d14eb0', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082370.2137);
INSERT INTO public.demandes VALUES (18, 'afb33d02c9ed649dbcef14db97fc8079', 'slack', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', 'finie', NULL, NULL, '15463185e5059ddd8dbdd6706ea467fe', 1, 1798082373.673831);
INSERT INTO public.demandes VALUES (23, 'abed75047eb501d8ac15340df801e765', 'slack', '529ed3f693ffd44bcb3bc0c9ae09db8dd9e79aa3e166fe3e8eeebaf1bdb9f5fd', 'U00000001', 'finie', NULL, NULL, NULL, 1, 1798082374.61748);
INSERT INTO public.demandes VALUES (28, '80b37b759a2dc386513a248cb4223147', 'slack', '8371f42ae72d1894c139b0c1687b67b4d3711f22c5c2e075ba85fa07ae2297f2', 'U00000001', 'recue', '{"id":"80b37b759a2dc386513a248cb4223147","lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000132","fil":"","prive":true,"adresse":""},"auteur":{"id":"U00000001","nom":"Acheteur A"},"contenu":{"genre":"commande","texte":"Fonderie Fictive","libre":false,"bouton":false},"ibans":[],"retour":"http://slack.invalid/respond/R00000133","spontanee":false}', '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000132","fil":"1798687175.000135","prive":false,"adresse":""},"id":"1798687175.000135"}', NULL, 1, 1798082375.52827);
INSERT INTO public.demandes VALUES (24, '69d6fcffa4810484c5169dde32ae2ff9', 'slack', '529ed3f693ffd44bcb3bc0c9ae09db8dd9e79aa3e166fe3e8eeebaf1bdb9f5fd', 'U00000001', 'finie', NULL, NULL, '34e683121afdf5c48bf096fb6575add4', 1, 1798082374.835233);
INSERT INTO public.demandes VALUES (27, 'a4b2adc0efd8600cb78058ece6d16823', 'slack', 'a184b6168bb6fe3ea29518c24b0b9a63b33d7690b35329ea60e92b225e422885', 'U00000001', 'finie', NULL, NULL, 'e694ca5690ee1a315968f23e07007233', 1, 1798082375.37362);
INSERT INTO public.documents VALUES ('6ee0bdb6a33ac4ba58aebe3a77168624', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'TOITURE FICTIVE', '{"document":{"siren":"000010215","sirens":["000010215"],"ibans":[],"genre":"liasse","cloture":"2025-12-31","cases":{"028":310000,"030":148000,"044":310000,"048":148000,"050":46000,"068":288000,"084":174000,"092":6000,"096":514000,"110":824000,"112":148000,"120":30000,"132":198600,"136":71400,"142":300000,"156":118000,"166":152000,"169":27000,"172":94000,"173":12000,"176":376000,"180":676000,"218":1480000,"230":4000,"232":1484000,"238":512000,"242":268000,"244":14000,"250":372000,"252":181000,"254":42000,"264":1389000,"270":95000,"294":4100,"306":19500,"310":71400},"montants":{"chiffre_d_affaires":1480000,"ebe":133000,"resultat_net":71400,"actif_circulant":508000,"dettes_court_terme":258000,"dettes_financieres":130000,"capitaux_propres":300000,"autres_fonds_propres":0,"total":676000},"defaut":null,"controle":""},"filename":"liasse.pdf","ibans":[],"announces_change":false}', '', '', '000010215', NULL, NULL, 1798082368.269839);
INSERT INTO public.documents VALUES ('fc56cc0159219ba4a1a1d3f0be664d5e', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'TOITURE FICTIVE', '{"document":{"siren":"000010215","sirens":["000010215"],"ibans":[],"genre":"urssaf","delivree_le":"2026-08-10","a_jour_au":"2026-07-31","valide_jusqu_au":"2027-01-31","code":"FICTIF000000001","effectif":12,"masse_salariale":31000},"filename":"urssaf.pdf","ibans":[],"announces_change":false}', '', '', '000010215', '{"kind":"urssaf","dated":"2026-08-10","received":null,"starts":null,"expires":"2027-01-31","code":"FICTIF000000001","has_file":true}', NULL, 1798082369.05804);
INSERT INTO public.documents VALUES ('42d4ff9ee072286e6802c3afa158437d', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'TOITURE FICTIVE', '{"document":{"siren":"000010215","sirens":["000010215"],"ibans":[{"fin":"0115","pays":"FR","checksum_ok":true,"rib_key_ok":true,"code_banque":"99999","banque":null}],"genre":"facture","format":"ubl","numero":"F-0042","emise_le":"2026-12-01","echeance":null,"vendeur":{"nom":"TOITURE FICTIVE","siren":"000010215","siret":"00001021500010","tva":"FR05000010215","pays":"FR","in_tva_group":false},"acheteur":{"nom":"ACHETEUR FICTIF","siren":"000099994","siret":null,"tva":null,"pays":null,"in_tva_group":false},"beneficiaire":null,"affacturage":false,"total_ht":"1250.00","total_ttc":"1500.00","a_payer":"1500.00","devise":"EUR","differences":[],"page_unread":false,"xml_unread":false},"filename":"f1.xml","ibans":[{"iban":{"fin":"0115","pays":"FR","checksum_ok":true,"rib_key_ok":true,"code_banque":"99999","banque":null},"fingerprint":"7bb46b01f04f0e526bb1bf6a4597bd97311d84e4f344ea2ef862d743a5b82ef9","key_id":"0d7c1ad5b57309ef"}],"announces_change":false}', '', '', '000010215', NULL, NULL, 1798082370.185256);
INSERT INTO public.documents VALUES ('070070d7d9dd527080161076e6f11e76', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687171.000079","prive":true,"adresse":""}', 'TOITURE FICTIVE', '{"document":{"siren":"000010215","sirens":["000010215"],"ibans":[],"genre":"fiscale","delivree_le":"2026-12-01","a_jour_au":"2026-11-30","numero":"1000001","filiale":false},"filename":"fiscale.pdf","ibans":[],"announces_change":false}', '', '', '000010215', '{"kind":"fiscale","dated":"2026-12-01","received":null,"starts":null,"expires":null,"code":null,"has_file":true}', NULL, 1798082373.617068);
INSERT INTO public.documents VALUES ('2b4a73ab54b587c79369a4aa87d14eb0', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'TOITURE FICTIVE', '{"document":{"siren":"000010215","sirens":["000010215"],"ibans":[{"fin":"0212","pays":"FR","checksum_ok":true,"rib_key_ok":true,"code_banque":"99999","banque":null}],"genre":"facture","format":"ubl","numero":"F-0042","emise_le":"2026-12-01","echeance":null,"vendeur":{"nom":"TOITURE FICTIVE","siren":"000010215","siret":"00001021500010","tva":"FR05000010215","pays":"FR","in_tva_group":false},"acheteur":{"nom":"ACHETEUR FICTIF","siren":"000099994","siret":null,"tva":null,"pays":null,"in_tva_group":false},"beneficiaire":null,"affacturage":false,"total_ht":"1250.00","total_ttc":"1500.00","a_payer":"1500.00","devise":"EUR","differences":[],"page_unread":false,"xml_unread":false},"filename":"f2.xml","ibans":[{"iban":{"fin":"0212","pays":"FR","checksum_ok":true,"rib_key_ok":true,"code_banque":"99999","banque":null},"fingerprint":"ab6855238c8340cd8546fa008d5934ea05bf67190f37411789fa262ad16ba882","key_id":"0d7c1ad5b57309ef"}],"announces_change":false}', '', '', '000010215', NULL, NULL, 1798082371.486924);
INSERT INTO public.dossiers VALUES ('0e6444ff41702e1f18e78a467be95fc0', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000003","fil":"1798687164.000006","prive":false,"adresse":""}', '000010017', 'ATELIERS FICTIFS', 'faible', 'faible', 'Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025).', '2', '', '{"saisie":"Ateliers Fictifs","etabli_le":"2026-12-24T04:19:24.279640+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010017","nom":"ATELIERS FICTIFS","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"25.62B","code_activite_naf25":null,"activite":"Usinage et mécanique industrielle","effectif_min":100,"effectif":"100 à 199 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001001700010","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 44000 NANTES","code_postal":"44000","ville":"NANTES","departement":"44"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR90000010017"],"labels":["Qualiopi","Egapro"],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010017","consulte_le":"2026-12-24T04:19:24.072900+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[],"etat":"aucune","decisive":null,"ouverture":null,"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":true,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010017","consulte_le":"2026-12-24T04:19:24.264249+01:00"},"finances":{"etat":"trouve","valeur":{"societe":{"perimetre":"social","bilans":[{"cloture":"2021-12-31","perimetre":"social","chiffre_d_affaires":14365781,"resultat_net":718289,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2022-12-31","perimetre":"social","chiffre_d_affaires":15282746,"resultat_net":764137,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2023-12-31","perimetre":"social","chiffre_d_affaires":16258240,"resultat_net":812912,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2024-12-31","perimetre":"social","chiffre_d_affaires":17296000,"resultat_net":864800,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2025-12-31","perimetre":"social","chiffre_d_affaires":18400000,"resultat_net":920000,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]}],"tendance":{"de":"2024-12-31","a":"2025-12-31","variation":6.382978723404253}},"groupe":null},"url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","consulte_le":"2026-12-24T04:19:24.258324+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:23.196099+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:23.182371+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:24.100896+01:00"},"presse":{"etat":"trouve","valeur":[{"titre":"Les Ateliers Fictifs ouvrent une seconde ligne d''usinage","url":"https://presse.example/1","site":"presse.example","vu_le":"2026-12-05"}],"url":"https://www.gdeltproject.org/","consulte_le":"2026-12-24T04:19:24.233128+01:00"},"gleif":{"etat":"trouve","valeur":{"lei":"FICTIF00000000010017","mere_directe":{"nom":"GROUPE FICTIF","lei":"FICTIF00000000010090","pays":"FR","siren":"000010090","gels":{"liste_du":"2026-12-25","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]},"ofac":{"liste_du":"2026-12-24","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]},"uk":{"liste_du":"2026-12-25","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]}},"mere_ultime":{"nom":"GROUPE FICTIF","lei":"FICTIF00000000010090","pays":"FR","siren":"000010090","gels":{"liste_du":"2026-12-25","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]},"ofac":{"liste_du":"2026-12-24","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]},"uk":{"liste_du":"2026-12-25","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]}}},"url":"https://search.gleif.org/#/record/FICTIF00000000010017","consulte_le":"2026-12-24T04:19:24.218615+01:00"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"faible","motifs":[{"code":"grille_total","niveau":"faible","texte":"Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"resultat_net","niveau":"faible","texte":"Bénéfice net de 920 k€ pour 18,4 M€ de chiffre d''affaires (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure collective publiée au BODACC au 24/12/2026.","source":"bodacc","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010017","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"liquidite","nom":"Liquidité","valeur":215.4,"points":0,"maximum":4,"seuil":"alerte sous 200 %"},{"ratio":"marge_ebe","nom":"Marge d''EBE","valeur":11.0,"points":0,"maximum":2,"seuil":"alerte sous 5 %"},{"ratio":"marge_nette","nom":"Marge nette","valeur":5.0,"points":0,"maximum":3,"seuil":"alerte sous 1 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":44.2,"points":0,"maximum":3,"seuil":"alerte sous 35 %"},{"ratio":"endettement","nom":"Endettement","valeur":38.5,"points":0,"maximum":1,"seuil":"alerte au-dessus de 130 %"}],"abattement":2,"holding":false},"manquantes":[]},"siren":"000010017","redaction":{"plume":"sans_modele","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à NANTES.","BODACC : aucune procédure collective publiée.","Activité : Usinage et mécanique industrielle. Effectif : 100 à 199 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS).","Labels : Qualiopi et Egapro."],"finances":["Comptes sociaux au 31/12/2025 : chiffre d''affaires de 18,4 M€, résultat net de 920 k€.","Chiffre d''affaires en hausse de 6,4 % entre 2024 et 2025 (comptes sociaux).","Ratios des comptes sociaux au 31/12/2025 : marge d''EBE de 11 %, liquidité de 215,4 %, capitaux propres à 44,2 % du bilan, endettement de 38,5 %."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}}', NULL, false, true, 1798082364.27964, false, 'aucune', '25.62B');
INSERT INTO public.dossiers VALUES ('74da2f99d4cc6dac7d6f017ac02d1cf3', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000015","fil":"1798687164.000018","prive":false,"adresse":""}', '000010082', 'NEGOCE FICTIF ORIENTAL', 'critique', 'critique', 'Gel des avoirs : l''entreprise figure au registre des gels du 25/12/2026 (correspondance confirmée).', '2', '', '{"saisie":"Négoce Fictif Oriental","etabli_le":"2026-12-24T04:19:24.918273+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010082","nom":"NEGOCE FICTIF ORIENTAL","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"46.90Z","code_activite_naf25":null,"activite":"Commerce de gros","effectif_min":20,"effectif":"20 à 49 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001008200014","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 13002 MARSEILLE","code_postal":"13002","ville":"MARSEILLE","departement":"13"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR91000010082"],"labels":[],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010082","consulte_le":"2026-12-24T04:19:24.829869+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[],"etat":"aucune","decisive":null,"ouverture":null,"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":true,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010082","consulte_le":"2026-12-24T04:19:24.893737+01:00"},"finances":{"etat":"trouve","valeur":{"societe":{"perimetre":"social","bilans":[{"cloture":"2021-12-31","perimetre":"social","chiffre_d_affaires":3279146,"resultat_net":163957,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2022-12-31","perimetre":"social","chiffre_d_affaires":3488453,"resultat_net":174422,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2023-12-31","perimetre":"social","chiffre_d_affaires":3711120,"resultat_net":185556,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2024-12-31","perimetre":"social","chiffre_d_affaires":3948000,"resultat_net":197400,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2025-12-31","perimetre":"social","chiffre_d_affaires":4200000,"resultat_net":210000,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]}],"tendance":{"de":"2024-12-31","a":"2025-12-31","variation":6.382978723404253}},"groupe":null},"url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010082","consulte_le":"2026-12-24T04:19:24.893633+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["NEGOCE FICTIF ORIENTAL","DIRIGEANT FICTIF"],"siren_cherche":"000010082","correspondances":[{"cle":"d24e6db2b6a02d1efd4ed7e8e38c4cd5","nom_cherche":"NEGOCE FICTIF ORIENTAL","nom_inscrit":"Négoce Fictif Oriental LLC","url":"https://gels-avoirs.dgtresor.gouv.fr/Gels/RegistreDetail?idRegistre=901202","dirigeant":false,"par_identifiant":false,"partie":"","decision":{"confirmee":true,"par":"Acheteur A (U00000001)","le":"2026-12-24T04:19:25.312708+01:00"}}]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:23.196099+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["NEGOCE FICTIF ORIENTAL","DIRIGEANT FICTIF"],"siren_cherche":"000010082","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:23.182371+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["NEGOCE FICTIF ORIENTAL","DIRIGEANT FICTIF"],"siren_cherche":"000010082","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:24.100896+01:00"},"presse":{"etat":"absent","url":"https://www.gdeltproject.org/","consulte_le":"2026-12-24T04:19:24.886478+01:00"},"gleif":{"etat":"absent","url":"https://search.gleif.org/","consulte_le":"2026-12-24T04:19:24.893851+01:00"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"critique","motifs":[{"code":"gel_confirmed","niveau":"critique","texte":"Gel des avoirs : l''entreprise figure au registre des gels du 25/12/2026 (correspondance confirmée).","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/Gels/RegistreDetail?idRegistre=901202","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"liquidite","nom":"Liquidité","valeur":215.4,"points":0,"maximum":4,"seuil":"alerte sous 200 %"},{"ratio":"marge_ebe","nom":"Marge d''EBE","valeur":11.0,"points":0,"maximum":2,"seuil":"alerte sous 5 %"},{"ratio":"marge_nette","nom":"Marge nette","valeur":5.0,"points":0,"maximum":3,"seuil":"alerte sous 1 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":44.2,"points":0,"maximum":3,"seuil":"alerte sous 35 %"},{"ratio":"endettement","nom":"Endettement","valeur":38.5,"points":0,"maximum":1,"seuil":"alerte au-dessus de 130 %"}],"abattement":0,"holding":false},"manquantes":[]},"siren":"000010082","redaction":{"plume":"sans_objet","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à MARSEILLE.","BODACC : aucune procédure collective publiée.","Activité : Commerce de gros. Effectif : 20 à 49 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS)."],"finances":["Comptes sociaux au 31/12/2025 : chiffre d''affaires de 4,2 M€, résultat net de 210 k€.","Chiffre d''affaires en hausse de 6,4 % entre 2024 et 2025 (comptes sociaux).","Ratios des comptes sociaux au 31/12/2025 : marge d''EBE de 11 %, liquidité de 215,4 %, capitaux propres à 44,2 % du bilan, endettement de 38,5 %."],"reputation":["Registre national des gels du 25/12/2026 : 1 correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Registre national des gels : correspondance confirmée entre NEGOCE FICTIF ORIENTAL et Négoce Fictif Oriental LLC."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}}', NULL, false, true, 1798082364.918273, false, 'aucune', '46.90Z');
INSERT INTO public.dossiers VALUES ('7ba09399ecc806aafadf28fd94f3bb3c', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000040","fil":"1798687167.000043","prive":false,"adresse":""}', '000010058', 'TRANSPORTS FICTIFS', 'critique', 'critique', 'Redressement judiciaire en cours (jugement du 21/11/2026) : ouvert sur cessation des paiements.', '2', '', '{"saisie":"Transports Fictifs","etabli_le":"2026-12-24T04:19:27.313118+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010058","nom":"TRANSPORTS FICTIFS","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"49.41A","code_activite_naf25":null,"activite":"Transport routier de marchandises","effectif_min":20,"effectif":"20 à 49 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001005800014","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 69007 LYON","code_postal":"69007","ville":"LYON","departement":"69"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR19000010058"],"labels":[],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010058","consulte_le":"2026-12-24T04:19:27.245646+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[{"id":"A202600012","genre":"ouverture","libelle":"Jugement d''ouverture d''une procédure de redressement judiciaire","parue_le":"2026-12-01","url":"https://www.bodacc.fr/pages/annonces-commerciales-detail/?q.id=id:A202600012","jugee_le":"2026-11-21","tribunal":"Greffe du Tribunal de Commerce fictif","etat":"redressement","mandataire":"SELARL MANDATAIRE FICTIF 1 rue de l''Exemple 44000 Nantes","administrateur":null,"remplace":null,"premiere_parution":null,"exercice":null,"confidentiel":false}],"etat":"redressement","decisive":{"id":"A202600012","genre":"ouverture","libelle":"Jugement d''ouverture d''une procédure de redressement judiciaire","parue_le":"2026-12-01","url":"https://www.bodacc.fr/pages/annonces-commerciales-detail/?q.id=id:A202600012","jugee_le":"2026-11-21","tribunal":"Greffe du Tribunal de Commerce fictif","etat":"redressement","mandataire":"SELARL MANDATAIRE FICTIF 1 rue de l''Exemple 44000 Nantes","administrateur":null,"remplace":null,"premiere_parution":null,"exercice":null,"confidentiel":false},"ouverture":{"id":"A202600012","genre":"ouverture","libelle":"Jugement d''ouverture d''une procédure de redressement judiciaire","parue_le":"2026-12-01","url":"https://www.bodacc.fr/pages/annonces-commerciales-detail/?q.id=id:A202600012","jugee_le":"2026-11-21","tribunal":"Greffe du Tribunal de Commerce fictif","etat":"redressement","mandataire":"SELARL MANDATAIRE FICTIF 1 rue de l''Exemple 44000 Nantes","administrateur":null,"remplace":null,"premiere_parution":null,"exercice":null,"confidentiel":false},"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":true,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010058","consulte_le":"2026-12-24T04:19:27.300857+01:00"},"finances":{"etat":"trouve","valeur":{"societe":{"perimetre":"social","bilans":[{"cloture":"2022-12-31","perimetre":"social","chiffre_d_affaires":7400000,"resultat_net":190000,"marge_ebe":8.568,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2023-12-31","perimetre":"social","chiffre_d_affaires":7900000,"resultat_net":95000,"marge_ebe":7.203,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2024-12-31","perimetre":"social","chiffre_d_affaires":7100000,"resultat_net":-88000,"marge_ebe":4.761,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2025-12-31","perimetre":"social","chiffre_d_affaires":6200000,"resultat_net":-640000,"marge_ebe":-4.323,"liquidite":82.5,"liquidite_zero":false,"part_capitaux_propres":-12.0,"endettement":null,"capitaux_negatifs":true,"partiellement_confidentiel":false,"reserves":[]}],"tendance":{"de":"2024-12-31","a":"2025-12-31","variation":-12.676056338028175}},"groupe":null},"url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010058","consulte_le":"2026-12-24T04:19:27.294198+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["TRANSPORTS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010058","correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["TRANSPORTS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010058","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["TRANSPORTS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010058","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"absent","url":"https://www.gdeltproject.org/","consulte_le":"2026-12-24T04:19:27.293647+01:00"},"gleif":{"etat":"absent","url":"https://search.gleif.org/","consulte_le":"2026-12-24T04:19:27.308855+01:00"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"critique","motifs":[{"code":"procedure","niveau":"critique","texte":"Redressement judiciaire en cours (jugement du 21/11/2026) : ouvert sur cessation des paiements.","source":"bodacc","le":"2026-11-21","url":"https://www.bodacc.fr/pages/annonces-commerciales-detail/?q.id=id:A202600012","perimetre":null,"ratio":null,"etat":"redressement","cause":null},{"code":"grille_total","niveau":"élevé","texte":"Finances fragiles : 12 points de risque sur 13 (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010058","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"grille_line","niveau":"élevé","texte":"Perte nette de 640 k€, soit une marge nette de -10,3 % (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010058","perimetre":"social","ratio":"marge_nette","etat":null,"cause":null},{"code":"grille_line","niveau":"élevé","texte":"Capitaux propres négatifs : -12 % du bilan (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010058","perimetre":"social","ratio":"capitaux_propres","etat":null,"cause":null},{"code":"grille_line","niveau":"élevé","texte":"Liquidité : l''actif à court terme couvre 82,5 % des dettes à court terme (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010058","perimetre":"social","ratio":"liquidite","etat":null,"cause":null},{"code":"grille_line","niveau":"élevé","texte":"Exploitation déficitaire : marge d''EBE de -4,3 % (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010058","perimetre":"social","ratio":"marge_ebe","etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"liquidite","nom":"Liquidité","valeur":82.5,"points":3,"maximum":4,"seuil":"alerte sous 110 %"},{"ratio":"marge_ebe","nom":"Marge d''EBE","valeur":-4.323,"points":2,"maximum":2,"seuil":"alerte sous 0 %"},{"ratio":"marge_nette","nom":"Marge nette","valeur":-10.32258064516129,"points":3,"maximum":3,"seuil":"alerte sous -8 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":-12.0,"points":3,"maximum":3,"seuil":"capitaux propres négatifs"},{"ratio":"endettement","nom":"Endettement","valeur":null,"points":1,"maximum":1,"seuil":"capitaux propres négatifs"}],"abattement":0,"holding":false},"manquantes":[]},"siren":"000010058","redaction":{"plume":"sans_modele","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à LYON.","BODACC : redressement judiciaire en cours (jugement du 21/11/2026, annonce publiée le 01/12/2026).","Activité : Transport routier de marchandises. Effectif : 20 à 49 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS)."],"finances":["Comptes sociaux au 31/12/2025 : chiffre d''affaires de 6,2 M€, perte nette de 640 k€.","Chiffre d''affaires en baisse de 12,7 % entre 2024 et 2025 (comptes sociaux).","Ratios des comptes sociaux au 31/12/2025 : marge d''EBE de -4,3 %, liquidité de 82,5 %, capitaux propres négatifs."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}}', NULL, false, true, 1798082367.313118, false, 'redressement', '49.41A');
INSERT INTO public.dossiers VALUES ('f70e9d873ef60515824795033332b4ea', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', '000010215', 'TOITURE FICTIVE', 'indéterminé', 'indéterminé', 'Aucun compte public, et aucun dépôt annoncé au BODACC : demandez la liasse fiscale.', '2', '', '{"saisie":"000010215","etabli_le":"2026-12-24T04:19:27.470724+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010215","nom":"TOITURE FICTIVE","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"25.62B","code_activite_naf25":null,"activite":"Usinage et mécanique industrielle","effectif_min":20,"effectif":"20 à 49 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001021500010","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 44000 NANTES","code_postal":"44000","ville":"NANTES","departement":"44"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR05000010215"],"labels":[],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010215","consulte_le":"2026-12-24T04:19:27.401113+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[],"etat":"aucune","decisive":null,"ouverture":null,"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":true,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010215","consulte_le":"2026-12-24T04:19:27.461163+01:00"},"finances":{"etat":"absent","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010215","consulte_le":"2026-12-24T04:19:27.461069+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["TOITURE FICTIVE","DIRIGEANT FICTIF"],"siren_cherche":"000010215","correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["TOITURE FICTIVE","DIRIGEANT FICTIF"],"siren_cherche":"000010215","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["TOITURE FICTIVE","DIRIGEANT FICTIF"],"siren_cherche":"000010215","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"absent","url":"https://www.gdeltproject.org/","consulte_le":"2026-12-24T04:19:27.460404+01:00"},"gleif":{"etat":"absent","url":"https://search.gleif.org/","consulte_le":"2026-12-24T04:19:27.465729+01:00"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"indéterminé","motifs":[{"code":"not_filed","niveau":"indéterminé","texte":"Aucun compte public, et aucun dépôt annoncé au BODACC : demandez la liasse fiscale.","source":"finances","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010215","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure collective publiée au BODACC au 24/12/2026.","source":"bodacc","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010215","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":null,"manquantes":["finances"]},"siren":"000010215","redaction":{"plume":"sans_objet","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à NANTES.","BODACC : aucune procédure collective publiée.","Activité : Usinage et mécanique industrielle. Effectif : 20 à 49 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS)."],"finances":["Aucun compte publié dans les ratios INPI/BCE."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}}', NULL, false, true, 1798082367.470724, false, 'aucune', '25.62B');
INSERT INTO public.dossiers VALUES ('070070d7d9dd527080161076e6f11e76', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687171.000079","prive":true,"adresse":""}', '000010215', 'TOITURE FICTIVE', 'indéterminé', 'indéterminé', 'Aucun compte public, et aucun dépôt annoncé au BODACC : demandez la liasse fiscale.', '2', '', '{"saisie":"000010215","etabli_le":"2026-12-24T04:19:33.385062+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010215","nom":"TOITURE FICTIVE","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"25.62B","code_activite_naf25":null,"activite":"Usinage et mécanique industrielle","effectif_min":20,"effectif":"20 à 49 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001021500010","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 44000 NANTES","code_postal":"44000","ville":"NANTES","departement":"44"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR05000010215"],"labels":[],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010215","consulte_le":"2026-12-24T04:19:27.401113+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[],"etat":"aucune","decisive":null,"ouverture":null,"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":true,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010215","consulte_le":"2026-12-24T04:19:27.461163+01:00"},"finances":{"etat":"absent","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010215","consulte_le":"2026-12-24T04:19:27.461069+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["TOITURE FICTIVE","DIRIGEANT FICTIF"],"siren_cherche":"000010215","correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["TOITURE FICTIVE","DIRIGEANT FICTIF"],"siren_cherche":"000010215","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["TOITURE FICTIVE","DIRIGEANT FICTIF"],"siren_cherche":"000010215","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"absent","url":"https://www.gdeltproject.org/","consulte_le":"2026-12-24T04:19:27.460404+01:00"},"gleif":{"etat":"absent","url":"https://search.gleif.org/","consulte_le":"2026-12-24T04:19:27.465729+01:00"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"indéterminé","motifs":[{"code":"not_filed","niveau":"indéterminé","texte":"Aucun compte public, et aucun dépôt annoncé au BODACC : demandez la liasse fiscale.","source":"finances","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010215","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure collective publiée au BODACC au 24/12/2026.","source":"bodacc","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010215","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":null,"manquantes":["finances"]},"siren":"000010215","redaction":{"plume":"sans_objet","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à NANTES.","BODACC : aucune procédure collective publiée.","Activité : Usinage et mécanique industrielle. Effectif : 20 à 49 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS)."],"finances":["Aucun compte publié dans les ratios INPI/BCE."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}}', NULL, false, true, 1798082373.385062, false, 'aucune', '25.62B');
INSERT INTO public.dossiers VALUES ('3b1b6dfe321f3312aacaff8d2780a162', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""}', 'NO:100000024', 'ZORVIK FJORD AS', 'faible', 'faible', 'Aucune procédure d''insolvabilité en cours au 24/12/2026 (Brønnøysundregistrene).', '2', '', '{"saisie":"NO 100000024","etabli_le":"2026-12-24T04:19:34.427449+01:00","faits":{"registre":{"etat":"indisponible","cause":"non_demande"},"bodacc":{"etat":"indisponible","cause":"non_demande"},"finances":{"etat":"indisponible","cause":"non_demande"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ZORVIK FJORD AS","Leder Fiktiv"],"siren_cherche":null,"correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["ZORVIK FJORD AS","Leder Fiktiv"],"siren_cherche":null,"correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ZORVIK FJORD AS","Leder Fiktiv"],"siren_cherche":null,"correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"absent","url":"https://www.gdeltproject.org/","consulte_le":"2026-12-24T04:19:34.404938+01:00"},"gleif":{"etat":"absent","url":"https://search.gleif.org/","consulte_le":"2026-12-24T04:19:34.414674+01:00"},"etablissement":null,"etranger":{"id":{"scheme":"NO","value":"100000024"},"pays":"NO","nom":null,"numero":"100000024","tva":null,"lei":null,"registre":{"nom":"Brønnøysundregistrene","site":"https://virksomhet.brreg.no/","licence":"NLOD 2.0","coverage":["insolvabilite","dirigeants","comptes"],"limite":"Le registre ne donne pas les comptes des banques ni des assureurs.","setting":""},"has_reader":true,"record_key":"NO:100000024"},"registre_etranger":{"etat":"trouve","valeur":{"pays":"NO","nom":"ZORVIK FJORD AS","autres_noms":[],"numero":"100000024","tva":null,"lei":null,"forme":"AS","adresse":"Eksempelveien 1, BERGEN","ville":"BERGEN","creee_le":"2004-03-15","effectif":64,"statut":"active","statut_publie":null,"statut_le":null,"procedures":[],"dirigeants":[{"nom":"Fiktiv","prenoms":"Leder","qualite":"Directeur général","personne_morale":false,"siren":null,"naissance":null}],"comptes_dus_le":null,"derniers_comptes":null},"url":"https://virksomhet.brreg.no/nb/oppslag/enheter/100000024","consulte_le":"2026-12-24T04:19:34.319959+01:00"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"trouve","valeur":[{"cloture":"2025-12-31","devise":"NOK","chiffre_d_affaires":200000000,"resultat_net":15000000,"capitaux_propres":90000000,"total_bilan":200000000,"dettes":110000000,"actif_circulant":null,"dettes_court_terme":null}],"url":"https://virksomhet.brreg.no/nb/oppslag/enheter/100000024","consulte_le":"2026-12-24T04:19:34.404484+01:00"}},"score":{"niveau":"faible","motifs":[{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure d''insolvabilité en cours au 24/12/2026 (Brønnøysundregistrene).","source":"registre_etranger","le":"2026-12-24","url":"https://virksomhet.brreg.no/nb/oppslag/enheter/100000024","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"grille_total","niveau":"faible","texte":"Peu de signes de fragilité : capitaux propres à 45 % du bilan, marge nette de 7,5 % (0 point de risque, comptes au 31/12/2025).","source":"comptes_etrangers","le":"2025-12-31","url":"https://virksomhet.brreg.no/nb/oppslag/enheter/100000024","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"marge_nette","nom":"Marge nette","valeur":7.5,"points":0,"maximum":3,"seuil":"alerte sous 1 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":45.0,"points":0,"maximum":3,"seuil":"alerte sous 35 %"}],"abattement":0,"holding":true},"manquantes":[]},"siren":null,"redaction":{"plume":"sans_modele","synthese":"","notes":{"registre":["Brønnøysundregistrene : entreprise active."],"finances":["Comptes au 31/12/2025 : CA 200 M NOK, résultat net 15 M NOK, capitaux propres 90 M NOK."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":true,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}}', NULL, false, true, 1798082374.427449, false, '', '');
INSERT INTO public.echanges VALUES (1, 'ab6cd28aa44a567e2c4554cee604a832', '9c4bb08604f7d500931bfba0de93b0c9335c2386a1767c3ae2c2a485b68a53a8', 'U00000001', '000010017', 'leur chiffre d''affaires ?', '{"texte":"Comptes sociaux au 31/12/2025 : chiffre d''affaires de 18,4 M€.","citations":[{"nom":"Ratios INPI/BCE","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017"}],"suites":[],"topics":["chiffre_d_affaires"],"years":[2025],"offers":[],"suggestions":[],"for_author":false,"par_modele":false,"unchecked":false,"advises":false,"names_entreprise":false}', 1798082364.734771);
INSERT INTO public.echanges VALUES (2, '2a3e097d2c8ab6ac89b8439cab87639f', 'e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'U00000001', '000010215', 'rappelle-moi le 4 janvier', '{"texte":"","citations":[],"suites":[{"genre":"rappeler","saisies":[]}],"topics":[],"years":[],"offers":[],"suggestions":[],"for_author":false,"par_modele":false,"unchecked":false,"advises":false,"names_entreprise":false}', 1798082374.231135);
INSERT INTO public.echanges VALUES (3, 'fda2d3a5ffee2b640c000ce15440ee5c', '529ed3f693ffd44bcb3bc0c9ae09db8dd9e79aa3e166fe3e8eeebaf1bdb9f5fd', 'U00000001', 'NO:100000024', 'rappelle-moi le 3 janvier', '{"texte":"","citations":[],"suites":[{"genre":"rappeler","saisies":[]}],"topics":[],"years":[],"offers":[],"suggestions":[],"for_author":false,"par_modele":false,"unchecked":false,"advises":false,"names_entreprise":false}', 1798082375.169059);
INSERT INTO public.executeurs VALUES ('1f7a4a9f26e445e7b7badc7cc28a8ba6', 6, false);
INSERT INTO public.fils VALUES ('9c4bb08604f7d500931bfba0de93b0c9335c2386a1767c3ae2c2a485b68a53a8', '0e6444ff41702e1f18e78a467be95fc0', '0e6444ff41702e1f18e78a467be95fc0', NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000003","fil":"1798687164.000006","prive":false,"adresse":""},"id":"1798687164.000006"}', NULL, 1798082364.27964);
INSERT INTO public.fils VALUES ('45a39dfe789f7f85f8c3edf45e3e97f0142a80ab96ebd1ad279dd57aa0544d51', '74da2f99d4cc6dac7d6f017ac02d1cf3', '74da2f99d4cc6dac7d6f017ac02d1cf3', NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000015","fil":"1798687164.000018","prive":false,"adresse":""},"id":"1798687164.000018"}', NULL, 1798082364.918273);
INSERT INTO public.fils VALUES ('c05a99c1e5d2acf8f0363e4c9f1008bc402680f117974d7a9807c11dd040df23', NULL, '403a96e7108a8a449c2d5a178c370d98', NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000024","fil":"1798687165.000027","prive":false,"adresse":""},"id":"1798687165.000027"}', '{"saisie":"Menuiserie Fictive","entreprises":[{"siren":"000010116","nom":"MENUISERIE FICTIVE","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"43.32A","code_activite_naf25":null,"activite":"Menuiserie et agencement","effectif_min":20,"effectif":"20 à 49 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001011600010","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 44000 NANTES","code_postal":"44000","ville":"NANTES","departement":"44"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR96000010116"],"labels":[],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},{"siren":"000010124","nom":"MENUISERIE FICTIVE","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"43.32A","code_activite_naf25":null,"activite":"Menuiserie et agencement","effectif_min":20,"effectif":"20 à 49 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001012400014","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 21000 DIJON","code_postal":"21000","ville":"DIJON","departement":"21"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR23000010124"],"labels":[],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},{"siren":"000010132","nom":"MENUISERIE FICTIVE","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"43.32A","code_activite_naf25":null,"activite":"Menuiserie et agencement","effectif_min":20,"effectif":"20 à 49 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001013200017","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 29200 BREST","code_postal":"29200","ville":"BREST","departement":"29"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR47000010132"],"labels":[],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false}],"total":3,"etrangers":[]}', 1798082365.753326);
INSERT INTO public.fils VALUES ('4813e9bd16574498405b5d2cf90c1fa26793d73edb933e3cd1cefc4524af45c1', NULL, NULL, '136a7ea699b18bfea69d438dd3cace50', '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""},"id":"1798687165.000032"}', NULL, 1798082365.89976);
INSERT INTO public.fils VALUES ('a184b6168bb6fe3ea29518c24b0b9a63b33d7690b35329ea60e92b225e422885', '7ba09399ecc806aafadf28fd94f3bb3c', '7ba09399ecc806aafadf28fd94f3bb3c', NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000040","fil":"1798687167.000043","prive":false,"adresse":""},"id":"1798687167.000043"}', NULL, 1798082367.313118);
INSERT INTO public.fils VALUES ('0d8e14af13f8c9027d807b2db39064f7472a1be6365373b99e8c213266cfe4c8', '7ba09399ecc806aafadf28fd94f3bb3c', '', NULL, NULL, NULL, 1798082375.50302);
INSERT INTO public.fils VALUES ('8371f42ae72d1894c139b0c1687b67b4d3711f22c5c2e075ba85fa07ae2297f2', NULL, '80b37b759a2dc386513a248cb4223147', NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000132","fil":"1798687175.000135","prive":false,"adresse":""},"id":"1798687175.000135"}', NULL, 1798082375.577409);
INSERT INTO public.fils VALUES ('5f683ec68fd0f9611c600f942b953c0609e5f9465bdbe7ac7ecc7e2b5b224142', NULL, NULL, NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000002","fil":"1798687175.000141","prive":true,"adresse":""},"id":"1798687175.000141"}', NULL, 1798082375.727191);
INSERT INTO public.fils VALUES ('2f837b7707cccc651af72ed2b3aae46a0467304040fa3a30e5bae9537ade7493', NULL, 'e073de4d12a2e756e9c0007a07d15c73', NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000142","fil":"1798687178.000145","prive":false,"adresse":""},"id":"1798687178.000145"}', NULL, 1798082378.16241);
INSERT INTO public.fils VALUES ('e387a958124a8703cc9706708e87da1801699d7957d43e8f553b74e1380f8980', 'f70e9d873ef60515824795033332b4ea', 'f70e9d873ef60515824795033332b4ea', NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""},"id":"1798687167.000047"}', NULL, 1798082370.261119);
INSERT INTO public.fils VALUES ('0b5c494536a5ffcd1aa1e48602ef8261e27ee9862861561944f663e6048c96f0', '070070d7d9dd527080161076e6f11e76', '070070d7d9dd527080161076e6f11e76', NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687171.000079","prive":true,"adresse":""},"id":"1798687171.000079"}', NULL, 1798082373.385062);
INSERT INTO public.fils VALUES ('d482c4601ca9d7b2797d5098e9b166f29b5e1c98dc3d1421bd9acf12d66228e2', 'f70e9d873ef60515824795033332b4ea', '', NULL, NULL, NULL, 1798082373.81663);
INSERT INTO public.fils VALUES ('529ed3f693ffd44bcb3bc0c9ae09db8dd9e79aa3e166fe3e8eeebaf1bdb9f5fd', '3b1b6dfe321f3312aacaff8d2780a162', '3b1b6dfe321f3312aacaff8d2780a162', NULL, '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""},"id":"1798687174.000105"}', NULL, 1798082374.427449);
INSERT INTO public.fils VALUES ('e438c093929633e0ddbb0ec51e3979bfe9b8f00dadfe23bb734b9e2a29b423f5', '3b1b6dfe321f3312aacaff8d2780a162', '', NULL, NULL, NULL, 1798082374.987228);
INSERT INTO public.fournisseur_version VALUES ('0009');
INSERT INTO public.ibans VALUES ('96cbb49c5306dc14ca4c105f6931fa7e', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'TOITURE FICTIVE', '{"iban":{"fin":"0115","pays":"FR","checksum_ok":true,"rib_key_ok":true,"code_banque":"99999","banque":null},"fingerprint":"7bb46b01f04f0e526bb1bf6a4597bd97311d84e4f344ea2ef862d743a5b82ef9","key_id":"0d7c1ad5b57309ef"}', '000010215', '42d4ff9ee072286e6802c3afa158437d', '', '', '', '', false, false, NULL, NULL, 1798082370.201601);
INSERT INTO public.ibans VALUES ('0415e3ad0d60a3916d4f69a5a944e3f2', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'TOITURE FICTIVE', '{"iban":{"fin":"0212","pays":"FR","checksum_ok":true,"rib_key_ok":true,"code_banque":"99999","banque":null},"fingerprint":"ab6855238c8340cd8546fa008d5934ea05bf67190f37411789fa262ad16ba882","key_id":"0d7c1ad5b57309ef"}', '000010215', '2b4a73ab54b587c79369a4aa87d14eb0', 'U00000001', 'Acheteur A', '', '', true, false, 1798082371.588332, NULL, 1798082371.50804);
INSERT INTO public.identifiants VALUES ('slack:T0FICTIF', 'NO:100000024', 'NO:100000024');
INSERT INTO public.identifiants VALUES ('slack:T0FICTIF', 'NO:100000032', 'NO:100000032');
INSERT INTO public.journal VALUES (1, '4fab384a2e6779cf19f3e34b80bce82d', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000003","fil":"1798687164.000006","prive":false,"adresse":""}', 'dossier', 'ATELIERS FICTIFS', '{"texte":"Risque faible. Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025). Registre national des gels, liste du 25/12/2026 : 0 correspondance. Liste OFAC, liste du 24/12/2026 : 0 correspondance. Liste britannique, liste du 25/12/2026 : 0 correspondance.","niveau":"faible","details":{"regles":"2","partiel":false},"automatique":false}', '', '', '', '000010017', 1798082364.298847);
INSERT INTO public.journal VALUES (2, 'veille_debut-veille-ccedd434624014e27a29bf090036c12b-1798082364.794548', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000003","fil":"1798687164.000006","prive":false,"adresse":""}', 'veille_debut', 'ATELIERS FICTIFS', '{"texte":"","niveau":"faible","details":{},"automatique":false}', '', '', '', '000010017', 1798082364.794548);
INSERT INTO public.journal VALUES (3, '01f2539d14b5a6b8e728c2b884bf573f', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000015","fil":"1798687164.000018","prive":false,"adresse":""}', 'dossier', 'NEGOCE FICTIF ORIENTAL', '{"texte":"Risque indéterminé, gel des avoirs à vérifier. Gel des avoirs à vérifier : l''entreprise porte un nom proche d''un nom inscrit au registre des gels du 25/12/2026. Registre national des gels, liste du 25/12/2026 : 1 correspondance. Liste OFAC, liste du 24/12/2026 : 0 correspondance. Liste britannique, liste du 25/12/2026 : 0 correspondance.","niveau":"indéterminé","details":{"regles":"2","partiel":false},"automatique":false}', '', '', '', '000010082', 1798082364.931565);
INSERT INTO public.journal VALUES (4, '5d41bb3c470f0c5d152127a0190c49ed', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000015","fil":"1798687164.000018","prive":false,"adresse":""}', 'correspondance', 'NEGOCE FICTIF ORIENTAL', '{"texte":"Correspondance entre « NEGOCE FICTIF ORIENTAL » et « Négoce Fictif Oriental LLC » confirmée.","niveau":"critique","details":{"confirmee":true},"automatique":false}', '', '', '', '000010082', 1798082365.476382);
INSERT INTO public.journal VALUES (5, 'd5f081a0596c9f4aed6495e928a5e372', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000003","fil":"","prive":false,"adresse":""}', 'veille_controle', '', '{"texte":"1 fournisseur contrôlé.","niveau":null,"details":{"surveilles":1,"complets":1},"automatique":true}', '', '', '', NULL, 1798082365.976215);
INSERT INTO public.journal VALUES (6, 'ligne-136a7ea699b18bfea69d438dd3cace50-1', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 'ligne', 'ATELIERS FICTIFS', '{"texte":"Liste « achats.csv ». Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025).","niveau":"faible","details":{"statut":"identifie"},"automatique":false}', '', '', '', '000010017', 1798082366.954142);
INSERT INTO public.journal VALUES (7, 'ligne-136a7ea699b18bfea69d438dd3cace50-2', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 'ligne', 'EMBALLAGES FICTIFS', '{"texte":"Liste « achats.csv ». Finances à surveiller : 4 points de risque sur 13 (comptes au 31/12/2025).","niveau":"modéré","details":{"statut":"identifie"},"automatique":false}', '', '', '', '000010025', 1798082366.954142);
INSERT INTO public.journal VALUES (8, 'import-136a7ea699b18bfea69d438dd3cace50', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 'import', '', '{"texte":"Liste « achats.csv » : 2 lignes.","niveau":null,"details":{"lignes":2},"automatique":false}', '', '', '', NULL, 1798082366.954142);
INSERT INTO public.journal VALUES (9, 'veille_debut-veille-2acb0caf147170e1b4a619d0eadadc2e-1798082367.190895', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 'veille_debut', 'ATELIERS FICTIFS', '{"texte":"","niveau":"faible","details":{},"automatique":false}', '', '', '', '000010017', 1798082367.190895);
INSERT INTO public.journal VALUES (10, 'veille_debut-veille-ccadc781474571a72aad32ec273ff19e-1798082367.190895', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 'veille_debut', 'EMBALLAGES FICTIFS', '{"texte":"","niveau":"modéré","details":{},"automatique":false}', '', '', '', '000010025', 1798082367.190895);
INSERT INTO public.journal VALUES (11, 'cc491b9c517485784ae7c79e2470f04f', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000040","fil":"1798687167.000043","prive":false,"adresse":""}', 'dossier', 'TRANSPORTS FICTIFS', '{"texte":"Risque critique. Redressement judiciaire en cours (jugement du 21/11/2026) : ouvert sur cessation des paiements. Registre national des gels, liste du 25/12/2026 : 0 correspondance. Liste OFAC, liste du 24/12/2026 : 0 correspondance. Liste britannique, liste du 25/12/2026 : 0 correspondance.","niveau":"critique","details":{"regles":"2","partiel":false},"automatique":false}', '', '', '', '000010058', 1798082367.326014);
INSERT INTO public.journal VALUES (12, '7dcdc0823b1b81bfa7722d9cd6313dea', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'dossier', 'TOITURE FICTIVE', '{"texte":"Risque indéterminé. Aucun compte public, et aucun dépôt annoncé au BODACC : demandez la liasse fiscale. Registre national des gels, liste du 25/12/2026 : 0 correspondance. Liste OFAC, liste du 24/12/2026 : 0 correspondance. Liste britannique, liste du 25/12/2026 : 0 correspondance.","niveau":"indéterminé","details":{"regles":"2","partiel":false},"automatique":false}', '', '', '', '000010215', 1798082367.481226);
INSERT INTO public.journal VALUES (13, 'recu-6ee0bdb6a33ac4ba58aebe3a77168624', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'document', 'liasse.pdf', '{"texte":"Liasse fiscale : réception.","niveau":null,"details":{},"automatique":false}', '', '', '', NULL, 1798082368.25244);
INSERT INTO public.journal VALUES (14, 'document-6ee0bdb6a33ac4ba58aebe3a77168624', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'document', 'TOITURE FICTIVE', '{"texte":"Liasse fiscale : ajout au dossier.","niveau":null,"details":{"genre":"liasse"},"automatique":false}', '', '', '', '000010215', 1798082368.269839);
INSERT INTO public.journal VALUES (15, 'bab264e26c0ae996e021a6fc581286fd', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'comptes', 'TOITURE FICTIVE', '{"texte":"Comptes au 31/12/2025 lus dans une liasse fiscale. Risque faible sur comptes transmis par le fournisseur, non vérifiés.","niveau":"faible","details":{},"automatique":false}', '', '', '', '000010215', 1798082368.309949);
INSERT INTO public.journal VALUES (16, 'recu-fc56cc0159219ba4a1a1d3f0be664d5e', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'document', 'urssaf.pdf', '{"texte":"Attestation de vigilance URSSAF : réception.","niveau":null,"details":{},"automatique":false}', '', '', '', NULL, 1798082369.019356);
INSERT INTO public.journal VALUES (17, 'document-fc56cc0159219ba4a1a1d3f0be664d5e', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'document', 'TOITURE FICTIVE', '{"texte":"Attestation de vigilance URSSAF du 10/08/2026 : valable jusqu''au 31/01/2027.","niveau":null,"details":{"genre":"urssaf"},"automatique":false}', '', '', '', '000010215', 1798082369.05804);
INSERT INTO public.journal VALUES (18, 'recu-42d4ff9ee072286e6802c3afa158437d', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'document', 'f1.xml', '{"texte":"Facture F-0042 : réception.","niveau":null,"details":{},"automatique":false}', '', '', '', NULL, 1798082370.159592);
INSERT INTO public.journal VALUES (19, 'document-42d4ff9ee072286e6802c3afa158437d', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'document', 'TOITURE FICTIVE', '{"texte":"Facture F-0042 : ajout au dossier.","niveau":null,"details":{"genre":"facture"},"automatique":false}', '', '', '', '000010215', 1798082370.185256);
INSERT INTO public.journal VALUES (20, 'iban-96cbb49c5306dc14ca4c105f6931fa7e', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'iban', 'TOITURE FICTIVE', '{"texte":"IBAN …0115 jamais vu pour ce fournisseur.","niveau":null,"details":{"iban_fin":"0115","comparaison":"jamais_vu"},"automatique":false}', '', '', '', '000010215', 1798082370.201601);
INSERT INTO public.journal VALUES (26, 'recu-070070d7d9dd527080161076e6f11e76', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687171.000079","prive":true,"adresse":""}', 'document', 'fiscale.pdf', '{"texte":"Attestation de régularité fiscale : réception.","niveau":null,"details":{},"automatique":false}', '', '', '', NULL, 1798082373.293331);
INSERT INTO public.journal VALUES (28, 'document-070070d7d9dd527080161076e6f11e76', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687171.000079","prive":true,"adresse":""}', 'document', 'TOITURE FICTIVE', '{"texte":"Attestation de régularité fiscale du 01/12/2026 : à renouveler au plus tard le 01/06/2027.","niveau":null,"details":{"genre":"fiscale"},"automatique":false}', '', '', '', '000010215', 1798082373.617068);
INSERT INTO public.journal VALUES (31, 'c0388bd6ee2300958a89c1da2e653519', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'note', 'TOITURE FICTIVE', '{"texte":"","niveau":"indéterminé","details":{},"automatique":false}', 'nos moules sont chez eux', '', '', '000010215', 1798082374.088409);
INSERT INTO public.journal VALUES (34, 'veille_debut-veille-7468015ff274fd88a6e7326452481b2c-1798082374.741595', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""}', 'veille_debut', 'ZORVIK FJORD AS', '{"texte":"","niveau":"faible","details":{},"automatique":false}', '', '', '', 'NO:100000024', 1798082374.741595);
INSERT INTO public.journal VALUES (37, 'demande_validation-a4b2adc0efd8600cb78058ece6d16823', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000040","fil":"1798687167.000043","prive":false,"adresse":""}', 'demande_validation', 'TRANSPORTS FICTIFS', '{"texte":"Validation demandée le 24/12/2026, pour 80 000 €. Sur le dossier du 24/12/2026 à 04:19 (risque critique).","niveau":"critique","details":{"validation":"a4b2adc0efd8600cb78058ece6d16823","dossier":"7ba09399ecc806aafadf28fd94f3bb3c","version_regles":"2","montant":80000.0},"automatique":false}', '', 'U00000002', 'Acheteur B', '000010058', 1798082375.443304);
INSERT INTO public.journal VALUES (21, 'recu-2b4a73ab54b587c79369a4aa87d14eb0', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'document', 'f2.xml', '{"texte":"Facture F-0042 : réception.","niveau":null,"details":{},"automatique":false}', '', '', '', NULL, 1798082371.450394);
INSERT INTO public.journal VALUES (22, 'document-2b4a73ab54b587c79369a4aa87d14eb0', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'document', 'TOITURE FICTIVE', '{"texte":"Facture F-0042 : ajout au dossier.","niveau":null,"details":{"genre":"facture"},"automatique":false}', '', '', '', '000010215', 1798082371.486924);
INSERT INTO public.journal VALUES (23, 'iban-0415e3ad0d60a3916d4f69a5a944e3f2', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'iban', 'TOITURE FICTIVE', '{"texte":"IBAN …0212 différent de celui déjà vu.","niveau":null,"details":{"iban_fin":"0212","comparaison":"different"},"automatique":false}', '', '', '', '000010215', 1798082371.50804);
INSERT INTO public.journal VALUES (24, 'iban-eec1d06a14907f965cc4b4e2e0c91106', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'iban', 'TOITURE FICTIVE', '{"texte":"IBAN …0212 : contre-appel fait.","niveau":null,"details":{"iban_fin":"0212","etape":"contre_appel"},"automatique":false}', '', '', '', '000010215', 1798082371.588332);
INSERT INTO public.journal VALUES (25, 'iban-fce09e68729f468812a0ba5e9b84d124', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'iban', 'TOITURE FICTIVE', '{"texte":"IBAN …0212 : confirmation demandée à une seconde personne.","niveau":null,"details":{"iban_fin":"0212","etape":"faire_confirmer_iban"},"automatique":false}', '', 'U00000002', 'Acheteur B', '000010215', 1798082371.736594);
INSERT INTO public.journal VALUES (29, 'demande_validation-afb33d02c9ed649dbcef14db97fc8079', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'demande_validation', 'TOITURE FICTIVE', '{"texte":"Validation demandée le 24/12/2026, pour 80 000 €. Sur le dossier du 24/12/2026 à 04:19 (risque faible sur comptes transmis par le fournisseur, non vérifiés).","niveau":"faible","details":{"validation":"afb33d02c9ed649dbcef14db97fc8079","dossier":"f70e9d873ef60515824795033332b4ea","version_regles":"2","montant":80000.0},"automatique":false}', '', 'U00000002', 'Acheteur B', '000010215', 1798082373.745294);
INSERT INTO public.journal VALUES (30, 'decision-afb33d02c9ed649dbcef14db97fc8079', 'slack:T0FICTIF', '', 'U00000002', 'Acheteur B', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'decision', 'TOITURE FICTIVE', '{"texte":"Approuvé sous conditions le 24/12/2026, plafond 80 000 €, revue prévue le 24/06/2027. Sur le dossier du 24/12/2026 à 04:19 (risque faible sur comptes transmis par le fournisseur, non vérifiés).","niveau":"faible","details":{"validation":"afb33d02c9ed649dbcef14db97fc8079","dossier":"f70e9d873ef60515824795033332b4ea","version_regles":"2","montant":80000.0,"decision":"sous_conditions","plafond":80000.0,"revue":"2027-06-24"},"automatique":false}', 'Sans acompte', 'U00000001', 'Acheteur A', '000010215', 1798082373.945329);
INSERT INTO public.journal VALUES (35, 'demande_validation-69d6fcffa4810484c5169dde32ae2ff9', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""}', 'demande_validation', 'ZORVIK FJORD AS', '{"texte":"Validation demandée le 24/12/2026, pour 80 000 €. Sur le dossier du 24/12/2026 à 04:19 (risque faible).","niveau":"faible","details":{"validation":"69d6fcffa4810484c5169dde32ae2ff9","dossier":"3b1b6dfe321f3312aacaff8d2780a162","version_regles":"2","montant":80000.0},"automatique":false}', '', 'U00000002', 'Acheteur B', 'NO:100000024', 1798082374.921415);
INSERT INTO public.journal VALUES (27, 'f29bbeb09cb6cf88b033584e9cf938d3', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687171.000079","prive":true,"adresse":""}', 'dossier', 'TOITURE FICTIVE', '{"texte":"Risque faible sur comptes transmis par le fournisseur, non vérifiés. Peu de signes de fragilité : 1 point de risque sur 13 (comptes transmis au 31/12/2025). Registre national des gels, liste du 25/12/2026 : 0 correspondance. Liste OFAC, liste du 24/12/2026 : 0 correspondance. Liste britannique, liste du 25/12/2026 : 0 correspondance.","niveau":"faible","details":{"regles":"2","partiel":false},"automatique":false}', '', '', '', '000010215', 1798082373.4052);
INSERT INTO public.journal VALUES (32, '3dd81df20ebc0e986ad361e7935572ca', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'rappel', 'TOITURE FICTIVE', '{"texte":"Point à faire, échéance du 04/01/2027 : rappel demandé.","niveau":"faible","details":{"rappel":"demande","echeance":"2027-01-04"},"automatique":false}', '', '', '', '000010215', 1798082374.282111);
INSERT INTO public.journal VALUES (33, 'a9df83a4e821fcfb4b836c42612e3d01', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""}', 'dossier', 'ZORVIK FJORD AS', '{"texte":"Risque faible. Aucune procédure d''insolvabilité en cours au 24/12/2026 (Brønnøysundregistrene). Registre national des gels, liste du 25/12/2026 : 0 correspondance. Liste OFAC, liste du 24/12/2026 : 0 correspondance. Liste britannique, liste du 25/12/2026 : 0 correspondance.","niveau":"faible","details":{"regles":"2","partiel":false},"automatique":false}', '', '', '', 'NO:100000024', 1798082374.436023);
INSERT INTO public.journal VALUES (36, 'f07ce5a8660adc834a9422f3af616330', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""}', 'rappel', 'ZORVIK FJORD AS', '{"texte":"Point à faire, échéance du 03/01/2027 : rappel demandé.","niveau":"faible","details":{"rappel":"demande","echeance":"2027-01-03"},"automatique":false}', '', '', '', 'NO:100000024', 1798082375.209693);
INSERT INTO public.lignes VALUES ('136a7ea699b18bfea69d438dd3cace50', 1, '{"rang":1,"numero":2,"code":"F1","nom":"Ateliers Fictifs","depense":120000.0}', '000010017', '{"rang":1,"statut":"identifie","siren":"000010017","nom":"ATELIERS FICTIFS","niveau":"faible","ville":"NANTES (44)","activite":"Usinage et mécanique industrielle","motifs":["Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025)."],"preuve":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","procedure":"aucune publiée","chiffre_d_affaires":18400000,"cloture":"2025-12-31","remarques":["Identifié par son nom seul."],"gels":"aucune correspondance (liste du 25/12/2026)","ofac":"aucune correspondance","uk":"aucune correspondance (liste du 25/12/2026)"}', '{"saisie":"000010017","etabli_le":"2026-12-24T04:19:26.932664+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010017","nom":"ATELIERS FICTIFS","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"25.62B","code_activite_naf25":null,"activite":"Usinage et mécanique industrielle","effectif_min":100,"effectif":"100 à 199 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001001700010","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 44000 NANTES","code_postal":"44000","ville":"NANTES","departement":"44"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR90000010017"],"labels":["Qualiopi","Egapro"],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010017","consulte_le":"2026-12-24T04:19:24.072900+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[],"etat":"aucune","decisive":null,"ouverture":null,"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":false,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010017","consulte_le":"2026-12-24T04:19:26.931344+01:00"},"finances":{"etat":"trouve","valeur":{"societe":{"perimetre":"social","bilans":[{"cloture":"2021-12-31","perimetre":"social","chiffre_d_affaires":14365781,"resultat_net":718289,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2022-12-31","perimetre":"social","chiffre_d_affaires":15282746,"resultat_net":764137,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2023-12-31","perimetre":"social","chiffre_d_affaires":16258240,"resultat_net":812912,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2024-12-31","perimetre":"social","chiffre_d_affaires":17296000,"resultat_net":864800,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2025-12-31","perimetre":"social","chiffre_d_affaires":18400000,"resultat_net":920000,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]}],"tendance":{"de":"2024-12-31","a":"2025-12-31","variation":6.382978723404253}},"groupe":null},"url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","consulte_le":"2026-12-24T04:19:26.931671+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"indisponible","cause":"non_demande"},"gleif":{"etat":"indisponible","cause":"non_demande"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"faible","motifs":[{"code":"grille_total","niveau":"faible","texte":"Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"resultat_net","niveau":"faible","texte":"Bénéfice net de 920 k€ pour 18,4 M€ de chiffre d''affaires (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure collective publiée au BODACC au 24/12/2026.","source":"bodacc","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010017","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"liquidite","nom":"Liquidité","valeur":215.4,"points":0,"maximum":4,"seuil":"alerte sous 200 %"},{"ratio":"marge_ebe","nom":"Marge d''EBE","valeur":11.0,"points":0,"maximum":2,"seuil":"alerte sous 5 %"},{"ratio":"marge_nette","nom":"Marge nette","valeur":5.0,"points":0,"maximum":3,"seuil":"alerte sous 1 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":44.2,"points":0,"maximum":3,"seuil":"alerte sous 35 %"},{"ratio":"endettement","nom":"Endettement","valeur":38.5,"points":0,"maximum":1,"seuil":"alerte au-dessus de 130 %"}],"abattement":2,"holding":false},"manquantes":[]},"siren":"000010017","redaction":{"plume":"sans_objet","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à NANTES.","BODACC : aucune procédure collective publiée.","Activité : Usinage et mécanique industrielle. Effectif : 100 à 199 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS).","Labels : Qualiopi et Egapro."],"finances":["Comptes sociaux au 31/12/2025 : chiffre d''affaires de 18,4 M€, résultat net de 920 k€.","Chiffre d''affaires en hausse de 6,4 % entre 2024 et 2025 (comptes sociaux).","Ratios des comptes sociaux au 31/12/2025 : marge d''EBE de 11 %, liquidité de 215,4 %, capitaux propres à 44,2 % du bilan, endettement de 38,5 %."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}}');
INSERT INTO public.lignes VALUES ('136a7ea699b18bfea69d438dd3cace50', 2, '{"rang":2,"numero":3,"code":"F2","nom":"Emballages Fictifs","depense":45000.0}', '000010025', '{"rang":2,"statut":"identifie","siren":"000010025","nom":"EMBALLAGES FICTIFS","niveau":"modéré","ville":"LILLE (59)","activite":"Carton ondulé et emballages en papier","motifs":["Finances à surveiller : 4 points de risque sur 13 (comptes au 31/12/2025).","Liquidité : l''actif à court terme couvre 128 % des dettes à court terme (comptes au 31/12/2025).","Bénéfice net de 12,4 k€, soit une marge nette de 0,4 % (comptes au 31/12/2025)."],"preuve":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","procedure":"aucune publiée","chiffre_d_affaires":2780000,"cloture":"2025-12-31","remarques":["Identifié par son nom seul."],"gels":"aucune correspondance (liste du 25/12/2026)","ofac":"aucune correspondance","uk":"aucune correspondance (liste du 25/12/2026)"}', '{"saisie":"000010025","etabli_le":"2026-12-24T04:19:26.932664+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010025","nom":"EMBALLAGES FICTIFS","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"17.21A","code_activite_naf25":null,"activite":"Carton ondulé et emballages en papier","effectif_min":20,"effectif":"20 à 49 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001002500013","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 59000 LILLE","code_postal":"59000","ville":"LILLE","departement":"59"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR17000010025"],"labels":[],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010025","consulte_le":"2026-12-24T04:19:26.923243+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[],"etat":"aucune","decisive":null,"ouverture":null,"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":false,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010025","consulte_le":"2026-12-24T04:19:26.931344+01:00"},"finances":{"etat":"trouve","valeur":{"societe":{"perimetre":"social","bilans":[{"cloture":"2021-12-31","perimetre":"social","chiffre_d_affaires":3100000,"resultat_net":84000,"marge_ebe":8.71,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2023-12-31","perimetre":"social","chiffre_d_affaires":2900000,"resultat_net":41000,"marge_ebe":7.414,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2024-12-31","perimetre":"social","chiffre_d_affaires":2850000,"resultat_net":30500,"marge_ebe":7.07,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2025-12-31","perimetre":"social","chiffre_d_affaires":2780000,"resultat_net":12400,"marge_ebe":6.446,"liquidite":128.0,"liquidite_zero":false,"part_capitaux_propres":27.5,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]}],"tendance":{"de":"2024-12-31","a":"2025-12-31","variation":-2.4561403508771895}},"groupe":null},"url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","consulte_le":"2026-12-24T04:19:26.931671+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["EMBALLAGES FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010025","correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["EMBALLAGES FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010025","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["EMBALLAGES FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010025","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"indisponible","cause":"non_demande"},"gleif":{"etat":"indisponible","cause":"non_demande"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"modéré","motifs":[{"code":"grille_total","niveau":"modéré","texte":"Finances à surveiller : 4 points de risque sur 13 (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"grille_line","niveau":"modéré","texte":"Liquidité : l''actif à court terme couvre 128 % des dettes à court terme (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","perimetre":"social","ratio":"liquidite","etat":null,"cause":null},{"code":"grille_line","niveau":"modéré","texte":"Bénéfice net de 12,4 k€, soit une marge nette de 0,4 % (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","perimetre":"social","ratio":"marge_nette","etat":null,"cause":null},{"code":"grille_line","niveau":"modéré","texte":"Capitaux propres limités : 27,5 % du bilan (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","perimetre":"social","ratio":"capitaux_propres","etat":null,"cause":null},{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure collective publiée au BODACC au 24/12/2026.","source":"bodacc","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010025","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"liquidite","nom":"Liquidité","valeur":128.0,"points":2,"maximum":4,"seuil":"alerte sous 140 %"},{"ratio":"marge_ebe","nom":"Marge d''EBE","valeur":6.446,"points":0,"maximum":2,"seuil":"alerte sous 5 %"},{"ratio":"marge_nette","nom":"Marge nette","valeur":0.4460431654676259,"points":1,"maximum":3,"seuil":"alerte sous 1 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":27.5,"points":1,"maximum":3,"seuil":"alerte sous 35 %"},{"ratio":"endettement","nom":"Endettement","valeur":38.5,"points":0,"maximum":1,"seuil":"alerte au-dessus de 130 %"}],"abattement":0,"holding":false},"manquantes":[]},"siren":"000010025","redaction":{"plume":"sans_objet","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à LILLE.","BODACC : aucune procédure collective publiée.","Activité : Carton ondulé et emballages en papier. Effectif : 20 à 49 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS)."],"finances":["Comptes sociaux au 31/12/2025 : chiffre d''affaires de 2,78 M€, résultat net de 12,4 k€.","Chiffre d''affaires en baisse de 2,5 % entre 2024 et 2025 (comptes sociaux).","Ratios des comptes sociaux au 31/12/2025 : marge d''EBE de 6,4 %, liquidité de 128 %, capitaux propres à 27,5 % du bilan, endettement de 38,5 %."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}}');
INSERT INTO public.lignes VALUES ('46e601e01377adecb5272ab9b84df199', 1, '{"rang":1,"numero":2,"nom":"Imprimerie Fictive"}', NULL, NULL, NULL);
INSERT INTO public.lignes VALUES ('46e601e01377adecb5272ab9b84df199', 2, '{"rang":2,"numero":3,"nom":"Groupe Fictif"}', NULL, NULL, NULL);
INSERT INTO public.portefeuilles VALUES ('136a7ea699b18bfea69d438dd3cace50', 'slack:T0FICTIF', 'U00000001', '{"nom":"achats.csv","lignes":[],"remarques":["Colonnes lues — code : « Code » ; nom : « Nom » ; dépense : « Montant »."]}', 1798082366.881751, false);
INSERT INTO public.portefeuilles VALUES ('46e601e01377adecb5272ab9b84df199', 'slack:T0FICTIF', 'U00000002', '{"nom":"autres.csv","lignes":[],"remarques":["Colonnes lues — nom : « Nom »."]}', 1798082377.937012, false);
INSERT INTO public.rappels VALUES ('02f903524c35426d9ac7129634181075', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000040","fil":"","prive":false,"adresse":""}', 'slack', 'creances', '000010058', 'TRANSPORTS FICTIFS', '2027-02-01', '{"objet":"","reference":"","texte":""}', '2027-01-02', 0, 1798082367.327821);
INSERT INTO public.rappels VALUES ('f496117205a543b31ff1150570d734f4', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000040","fil":"","prive":false,"adresse":""}', 'slack', 'revendication', '000010058', 'TRANSPORTS FICTIFS', '2027-03-01', '{"objet":"","reference":"","texte":""}', '2027-01-30', 0, 1798082367.332788);
INSERT INTO public.rappels VALUES ('74ed2391c605dc802b60a520ab21512a', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'slack', 'attestation', '000010215', 'TOITURE FICTIVE', '2027-01-31', '{"objet":"Attestation de vigilance URSSAF","reference":"","texte":""}', '2027-01-01', 0, 1798082369.05804);
INSERT INTO public.rappels VALUES ('e5d5d517b312437759642805859fc7de', 'slack:T0FICTIF', 'U00000001', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687171.000079","prive":true,"adresse":""}', 'slack', 'attestation', '000010215', 'TOITURE FICTIVE', '2027-06-01', '{"objet":"Attestation de régularité fiscale","reference":"","texte":""}', '2027-05-02', 0, 1798082373.617068);
INSERT INTO public.rappels VALUES ('0aff96045cd600e225fd1561245a3cee', 'slack:T0FICTIF', 'U00000002', 'U00000002', 'Acheteur B', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000002","fil":"","prive":true,"adresse":""}', 'slack', 'revue', '000010215', 'TOITURE FICTIVE', '2027-06-24', '{"objet":"afb33d02c9ed649dbcef14db97fc8079","reference":"afb33d02c9ed649dbcef14db97fc8079","texte":"Approuvé sous conditions le 24/12/2026, plafond 80 000 €, revue prévue le 24/06/2027. Sur le dossier du 24/12/2026 à 04:19 (risque faible sur comptes transmis par le fournisseur, non vérifiés)."}', '2027-06-24', 0, 1798082373.945329);
INSERT INTO public.rappels VALUES ('4b2dc382e29a6b0fdc501e234d64f801', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 'slack', 'demande', '000010215', 'TOITURE FICTIVE', '2027-01-04', '{"objet":"2a3e097d2c8ab6ac89b8439cab87639f","reference":"","texte":"rappelle-moi le 4 janvier"}', '2027-01-04', 0, 1798082374.272891);
INSERT INTO public.rappels VALUES ('123680a4013771afd8abdc7517462f22', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""}', 'slack', 'demande', 'NO:100000024', 'ZORVIK FJORD AS', '2027-01-03', '{"objet":"fda2d3a5ffee2b640c000ce15440ee5c","reference":"","texte":"rappelle-moi le 3 janvier"}', '2027-01-03', 0, 1798082375.197776);
INSERT INTO public.sommaire VALUES ('slack:T0FICTIF', '', '000010082', 'NEGOCE FICTIF ORIENTAL', 'critique', 'critique', 'Gel des avoirs : l''entreprise figure au registre des gels du 25/12/2026 (correspondance confirmée).', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000015","fil":"1798687164.000018","prive":false,"adresse":""}', 1798082364.918273, false, 'aucune', '46.90Z', 0);
INSERT INTO public.sommaire VALUES ('slack:T0FICTIF', '', '000010017', 'ATELIERS FICTIFS', 'faible', 'faible', 'Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025).', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000003","fil":"1798687164.000006","prive":false,"adresse":""}', 1798082365.825331, false, 'aucune', '25.62B', 0);
INSERT INTO public.sommaire VALUES ('slack:T0FICTIF', 'U00000001', '000010017', 'ATELIERS FICTIFS', 'faible', 'faible', 'Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025).', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 1798082366.932664, false, 'aucune', '25.62B', 120000);
INSERT INTO public.sommaire VALUES ('slack:T0FICTIF', 'U00000001', '000010025', 'EMBALLAGES FICTIFS', 'modéré', 'modéré', 'Finances à surveiller : 4 points de risque sur 13 (comptes au 31/12/2025).', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 1798082366.932664, false, 'aucune', '17.21A', 45000);
INSERT INTO public.sommaire VALUES ('slack:T0FICTIF', '', '000010058', 'TRANSPORTS FICTIFS', 'critique', 'critique', 'Redressement judiciaire en cours (jugement du 21/11/2026) : ouvert sur cessation des paiements.', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000040","fil":"1798687167.000043","prive":false,"adresse":""}', 1798082367.313118, false, 'redressement', '49.41A', 0);
INSERT INTO public.sommaire VALUES ('slack:T0FICTIF', '', '000010215', 'TOITURE FICTIVE', 'faible', 'faible sur comptes transmis par le fournisseur, non vérifiés', 'Peu de signes de fragilité : 1 point de risque sur 13 (comptes transmis au 31/12/2025).', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', 1798082367.470724, false, 'aucune', '25.62B', 0);
INSERT INTO public.sommaire VALUES ('slack:T0FICTIF', 'U00000001', '000010215', 'TOITURE FICTIVE', 'faible', 'faible sur comptes transmis par le fournisseur, non vérifiés', 'Peu de signes de fragilité : 1 point de risque sur 13 (comptes transmis au 31/12/2025).', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687171.000079","prive":true,"adresse":""}', 1798082373.385062, false, 'aucune', '25.62B', 0);
INSERT INTO public.sommaire VALUES ('slack:T0FICTIF', '', 'NO:100000024', 'ZORVIK FJORD AS', 'faible', 'faible', 'Aucune procédure d''insolvabilité en cours au 24/12/2026 (Brønnøysundregistrene).', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""}', 1798082374.427449, false, '', '', 0);
INSERT INTO public.suivis VALUES ('136a7ea699b18bfea69d438dd3cace50', 'veille-2acb0caf147170e1b4a619d0eadadc2e');
INSERT INTO public.suivis VALUES ('136a7ea699b18bfea69d438dd3cace50', 'veille-ccadc781474571a72aad32ec273ff19e');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010017', '000010017', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010017', 'ateliersfictifs', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010017', 'fictifs', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010082', '000010082', 'critique');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010082', 'fictiforiental', 'critique');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010082', 'negocefictiforiental', 'critique');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010082', 'oriental', 'critique');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', 'U00000001', '000010017', '000010017', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', 'U00000001', '000010017', 'ateliersfictifs', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', 'U00000001', '000010017', 'fictifs', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', 'U00000001', '000010025', '000010025', 'modéré');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', 'U00000001', '000010025', 'emballagesfictifs', 'modéré');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', 'U00000001', '000010025', 'fictifs', 'modéré');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010058', '000010058', 'critique');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010058', 'fictifs', 'critique');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010058', 'transportsfictifs', 'critique');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010215', '000010215', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010215', 'fictive', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', '000010215', 'toiturefictive', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', 'U00000001', '000010215', '000010215', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', 'U00000001', '000010215', 'fictive', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', 'U00000001', '000010215', 'toiturefictive', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', 'NO:100000024', '100000024', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', 'NO:100000024', 'as', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', 'NO:100000024', 'fjordas', 'faible');
INSERT INTO public.termes VALUES ('slack:T0FICTIF', '', 'NO:100000024', 'zorvikfjordas', 'faible');
INSERT INTO public.validations VALUES ('afb33d02c9ed649dbcef14db97fc8079', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C0ACHATS","fil":"1798687167.000047","prive":false,"adresse":""}', '000010215', 'TOITURE FICTIVE', '{"dossier":"f70e9d873ef60515824795033332b4ea","state":{"niveau":"faible","public_niveau":"indéterminé","libelle":"faible sur comptes transmis par le fournisseur, non vérifiés","etabli_le":"2026-12-24T04:19:27.470724+01:00","version_regles":"2"},"asked_at":"2026-12-24T04:19:33.745294+01:00","montant":80000.0}', '', 'U00000002', 'Acheteur B', 'U00000002', 'Sans acompte', '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000002","fil":"1798687173.000087","prive":true,"adresse":""},"id":"1798687173.000087"}', '{"id":"4babe9ebb7f0ee9d583f5d7a54abd388","outcome":"sous_conditions","le":"2026-12-24T04:19:33.945329+01:00","plafond":80000.0,"review_on":"2027-06-24"}', '2027-06-24', NULL, false, 1798082373.945329);
INSERT INTO public.validations VALUES ('69d6fcffa4810484c5169dde32ae2ff9', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""}', 'NO:100000024', 'ZORVIK FJORD AS', '{"dossier":"3b1b6dfe321f3312aacaff8d2780a162","state":{"niveau":"faible","public_niveau":"faible","libelle":"faible","etabli_le":"2026-12-24T04:19:34.427449+01:00","version_regles":"2"},"asked_at":"2026-12-24T04:19:34.921415+01:00","montant":80000.0}', '', 'U00000002', 'Acheteur B', 'U00000002', '', '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000002","fil":"1798687174.000116","prive":true,"adresse":""},"id":"1798687174.000116"}', NULL, NULL, NULL, false, 1798082374.921415);
INSERT INTO public.validations VALUES ('a4b2adc0efd8600cb78058ece6d16823', 'slack:T0FICTIF', '', 'U00000001', 'Acheteur A', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000040","fil":"1798687167.000043","prive":false,"adresse":""}', '000010058', 'TRANSPORTS FICTIFS', '{"dossier":"7ba09399ecc806aafadf28fd94f3bb3c","state":{"niveau":"critique","public_niveau":"critique","libelle":"critique","etabli_le":"2026-12-24T04:19:27.313118+01:00","version_regles":"2"},"asked_at":"2026-12-24T04:19:35.443304+01:00","montant":80000.0}', '', 'U00000002', 'Acheteur B', 'U00000002', '', '{"lieu":{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000002","fil":"1798687175.000130","prive":true,"adresse":""},"id":"1798687175.000130"}', NULL, NULL, NULL, false, 1798082375.443304);
INSERT INTO public.veilles VALUES ('veille-ccedd434624014e27a29bf090036c12b', 'slack', 'slack:T0FICTIF', '', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000003","fil":"1798687164.000006","prive":false,"adresse":""}', 'U00000001', 'Acheteur A', '000010017', 'ATELIERS FICTIFS', 'faible', 'faible', '2026-12-24', '{"dossier":{"saisie":"Ateliers Fictifs","etabli_le":"2026-12-24T04:19:25.825331+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010017","nom":"ATELIERS FICTIFS","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"25.62B","code_activite_naf25":null,"activite":"Usinage et mécanique industrielle","effectif_min":100,"effectif":"100 à 199 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001001700010","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 44000 NANTES","code_postal":"44000","ville":"NANTES","departement":"44"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR90000010017"],"labels":["Qualiopi","Egapro"],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010017","consulte_le":"2026-12-24T04:19:25.849467+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[],"etat":"aucune","decisive":null,"ouverture":null,"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":true,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010017","consulte_le":"2026-12-24T04:19:25.825331+01:00"},"finances":{"etat":"trouve","valeur":{"societe":{"perimetre":"social","bilans":[{"cloture":"2021-12-31","perimetre":"social","chiffre_d_affaires":14365781,"resultat_net":718289,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2022-12-31","perimetre":"social","chiffre_d_affaires":15282746,"resultat_net":764137,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2023-12-31","perimetre":"social","chiffre_d_affaires":16258240,"resultat_net":812912,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2024-12-31","perimetre":"social","chiffre_d_affaires":17296000,"resultat_net":864800,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2025-12-31","perimetre":"social","chiffre_d_affaires":18400000,"resultat_net":920000,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]}],"tendance":{"de":"2024-12-31","a":"2025-12-31","variation":6.382978723404253}},"groupe":null},"url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","consulte_le":"2026-12-24T04:19:25.859480+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"trouve","valeur":[{"titre":"Les Ateliers Fictifs ouvrent une seconde ligne d''usinage","url":"https://presse.example/1","site":"presse.example","vu_le":"2026-12-05"}],"url":"https://www.gdeltproject.org/","consulte_le":"2026-12-24T04:19:24.233128+01:00"},"gleif":{"etat":"trouve","valeur":{"lei":"FICTIF00000000010017","mere_directe":{"nom":"GROUPE FICTIF","lei":"FICTIF00000000010090","pays":"FR","siren":"000010090","gels":{"liste_du":"2026-12-25","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]},"ofac":{"liste_du":"2026-12-24","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]},"uk":{"liste_du":"2026-12-25","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]}},"mere_ultime":{"nom":"GROUPE FICTIF","lei":"FICTIF00000000010090","pays":"FR","siren":"000010090","gels":{"liste_du":"2026-12-25","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]},"ofac":{"liste_du":"2026-12-24","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]},"uk":{"liste_du":"2026-12-25","noms_cherches":["GROUPE FICTIF"],"siren_cherche":"000010090","correspondances":[]}}},"url":"https://search.gleif.org/#/record/FICTIF00000000010017","consulte_le":"2026-12-24T04:19:24.218615+01:00"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"faible","motifs":[{"code":"grille_total","niveau":"faible","texte":"Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"resultat_net","niveau":"faible","texte":"Bénéfice net de 920 k€ pour 18,4 M€ de chiffre d''affaires (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure collective publiée au BODACC au 24/12/2026.","source":"bodacc","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010017","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"liquidite","nom":"Liquidité","valeur":215.4,"points":0,"maximum":4,"seuil":"alerte sous 200 %"},{"ratio":"marge_ebe","nom":"Marge d''EBE","valeur":11.0,"points":0,"maximum":2,"seuil":"alerte sous 5 %"},{"ratio":"marge_nette","nom":"Marge nette","valeur":5.0,"points":0,"maximum":3,"seuil":"alerte sous 1 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":44.2,"points":0,"maximum":3,"seuil":"alerte sous 35 %"},{"ratio":"endettement","nom":"Endettement","valeur":38.5,"points":0,"maximum":1,"seuil":"alerte au-dessus de 130 %"}],"abattement":2,"holding":false},"manquantes":[]},"siren":"000010017","redaction":{"plume":"sans_objet","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à NANTES.","BODACC : aucune procédure collective publiée.","Activité : Usinage et mécanique industrielle. Effectif : 100 à 199 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS).","Labels : Qualiopi et Egapro."],"finances":["Comptes sociaux au 31/12/2025 : chiffre d''affaires de 18,4 M€, résultat net de 920 k€.","Chiffre d''affaires en hausse de 6,4 % entre 2024 et 2025 (comptes sociaux).","Ratios des comptes sociaux au 31/12/2025 : marge d''EBE de 11 %, liquidité de 215,4 %, capitaux propres à 44,2 % du bilan, endettement de 38,5 %."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}},"debut":"2026-12-24","lues":{"registre":"2026-12-24","bodacc":"2026-12-24","finances":"2026-12-24","gels":"2026-12-24","ofac":"2026-12-24","uk":"2026-12-24"},"vues":[],"passage":"2026-12-24","aveugle_dit_le":null,"registre_due_on":null}', true, 1798082364.794548, false);
INSERT INTO public.veilles VALUES ('veille-2acb0caf147170e1b4a619d0eadadc2e', 'slack', 'slack:T0FICTIF', 'U00000001', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 'U00000001', 'Acheteur A', '000010017', 'ATELIERS FICTIFS', 'faible', 'faible', '2026-12-24', '{"dossier":{"saisie":"000010017","etabli_le":"2026-12-24T04:19:26.932664+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010017","nom":"ATELIERS FICTIFS","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"25.62B","code_activite_naf25":null,"activite":"Usinage et mécanique industrielle","effectif_min":100,"effectif":"100 à 199 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001001700010","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 44000 NANTES","code_postal":"44000","ville":"NANTES","departement":"44"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR90000010017"],"labels":["Qualiopi","Egapro"],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010017","consulte_le":"2026-12-24T04:19:24.072900+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[],"etat":"aucune","decisive":null,"ouverture":null,"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":false,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010017","consulte_le":"2026-12-24T04:19:26.931344+01:00"},"finances":{"etat":"trouve","valeur":{"societe":{"perimetre":"social","bilans":[{"cloture":"2021-12-31","perimetre":"social","chiffre_d_affaires":14365781,"resultat_net":718289,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2022-12-31","perimetre":"social","chiffre_d_affaires":15282746,"resultat_net":764137,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2023-12-31","perimetre":"social","chiffre_d_affaires":16258240,"resultat_net":812912,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2024-12-31","perimetre":"social","chiffre_d_affaires":17296000,"resultat_net":864800,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2025-12-31","perimetre":"social","chiffre_d_affaires":18400000,"resultat_net":920000,"marge_ebe":11.0,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]}],"tendance":{"de":"2024-12-31","a":"2025-12-31","variation":6.382978723404253}},"groupe":null},"url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","consulte_le":"2026-12-24T04:19:26.931671+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ATELIERS FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010017","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"indisponible","cause":"non_demande"},"gleif":{"etat":"indisponible","cause":"non_demande"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"faible","motifs":[{"code":"grille_total","niveau":"faible","texte":"Peu de signes de fragilité : 0 point de risque sur 13, taille prise en compte (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"resultat_net","niveau":"faible","texte":"Bénéfice net de 920 k€ pour 18,4 M€ de chiffre d''affaires (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010017","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure collective publiée au BODACC au 24/12/2026.","source":"bodacc","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010017","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"liquidite","nom":"Liquidité","valeur":215.4,"points":0,"maximum":4,"seuil":"alerte sous 200 %"},{"ratio":"marge_ebe","nom":"Marge d''EBE","valeur":11.0,"points":0,"maximum":2,"seuil":"alerte sous 5 %"},{"ratio":"marge_nette","nom":"Marge nette","valeur":5.0,"points":0,"maximum":3,"seuil":"alerte sous 1 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":44.2,"points":0,"maximum":3,"seuil":"alerte sous 35 %"},{"ratio":"endettement","nom":"Endettement","valeur":38.5,"points":0,"maximum":1,"seuil":"alerte au-dessus de 130 %"}],"abattement":2,"holding":false},"manquantes":[]},"siren":"000010017","redaction":{"plume":"sans_objet","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à NANTES.","BODACC : aucune procédure collective publiée.","Activité : Usinage et mécanique industrielle. Effectif : 100 à 199 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS).","Labels : Qualiopi et Egapro."],"finances":["Comptes sociaux au 31/12/2025 : chiffre d''affaires de 18,4 M€, résultat net de 920 k€.","Chiffre d''affaires en hausse de 6,4 % entre 2024 et 2025 (comptes sociaux).","Ratios des comptes sociaux au 31/12/2025 : marge d''EBE de 11 %, liquidité de 215,4 %, capitaux propres à 44,2 % du bilan, endettement de 38,5 %."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}},"debut":"2026-12-24","lues":{"registre":"2026-12-24","bodacc":"2026-12-24","finances":"2026-12-24","gels":"2026-12-24"},"vues":[],"passage":null,"aveugle_dit_le":null,"registre_due_on":null}', false, 1798082367.190895, false);
INSERT INTO public.veilles VALUES ('veille-ccadc781474571a72aad32ec273ff19e', 'slack', 'slack:T0FICTIF', 'U00000001', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"DU00000001","fil":"1798687165.000032","prive":true,"adresse":""}', 'U00000001', 'Acheteur A', '000010025', 'EMBALLAGES FICTIFS', 'modéré', 'modéré', '2026-12-24', '{"dossier":{"saisie":"000010025","etabli_le":"2026-12-24T04:19:26.932664+01:00","faits":{"registre":{"etat":"trouve","valeur":{"siren":"000010025","nom":"EMBALLAGES FICTIFS","noms_usage":[],"sigle":null,"active":true,"creee_le":"1998-03-02","cessee_le":null,"code_forme":"5710","forme":"SAS","code_activite":"17.21A","code_activite_naf25":null,"activite":"Carton ondulé et emballages en papier","effectif_min":20,"effectif":"20 à 49 salariés","annee_effectif":2024,"categorie":"PME","siege":{"siret":"00001002500013","ouvert":true,"ferme_le":null,"adresse":"1 RUE DE L''EXEMPLE 59000 LILLE","code_postal":"59000","ville":"LILLE","departement":"59"},"etablissements_ouverts":1,"dirigeants":[{"nom":"FICTIF","prenoms":"DIRIGEANT","qualite":"Président de SAS","personne_morale":false,"siren":null,"naissance":null}],"tva":["FR17000010025"],"labels":[],"chiffres":null,"diffusion_partielle":false,"nom_masque":false,"incomplete":false},"url":"https://annuaire-entreprises.data.gouv.fr/entreprise/000010025","consulte_le":"2026-12-24T04:19:26.923243+01:00"},"bodacc":{"etat":"trouve","valeur":{"annonces":[],"etat":"aucune","decisive":null,"ouverture":null,"fin":null,"dernier_depot":null,"concluant":true,"cessation":null,"doute":null,"depots_consultes":false,"omitted":{}},"url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010025","consulte_le":"2026-12-24T04:19:26.931344+01:00"},"finances":{"etat":"trouve","valeur":{"societe":{"perimetre":"social","bilans":[{"cloture":"2021-12-31","perimetre":"social","chiffre_d_affaires":3100000,"resultat_net":84000,"marge_ebe":8.71,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2023-12-31","perimetre":"social","chiffre_d_affaires":2900000,"resultat_net":41000,"marge_ebe":7.414,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2024-12-31","perimetre":"social","chiffre_d_affaires":2850000,"resultat_net":30500,"marge_ebe":7.07,"liquidite":215.4,"liquidite_zero":false,"part_capitaux_propres":44.2,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]},{"cloture":"2025-12-31","perimetre":"social","chiffre_d_affaires":2780000,"resultat_net":12400,"marge_ebe":6.446,"liquidite":128.0,"liquidite_zero":false,"part_capitaux_propres":27.5,"endettement":38.5,"capitaux_negatifs":false,"partiellement_confidentiel":false,"reserves":[]}],"tendance":{"de":"2024-12-31","a":"2025-12-31","variation":-2.4561403508771895}},"groupe":null},"url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","consulte_le":"2026-12-24T04:19:26.931671+01:00"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["EMBALLAGES FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010025","correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["EMBALLAGES FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010025","correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["EMBALLAGES FICTIFS","DIRIGEANT FICTIF"],"siren_cherche":"000010025","correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"indisponible","cause":"non_demande"},"gleif":{"etat":"indisponible","cause":"non_demande"},"etablissement":null,"etranger":null,"registre_etranger":{"etat":"indisponible","cause":"non_demande"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"indisponible","cause":"non_demande"}},"score":{"niveau":"modéré","motifs":[{"code":"grille_total","niveau":"modéré","texte":"Finances à surveiller : 4 points de risque sur 13 (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","perimetre":"social","ratio":null,"etat":null,"cause":null},{"code":"grille_line","niveau":"modéré","texte":"Liquidité : l''actif à court terme couvre 128 % des dettes à court terme (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","perimetre":"social","ratio":"liquidite","etat":null,"cause":null},{"code":"grille_line","niveau":"modéré","texte":"Bénéfice net de 12,4 k€, soit une marge nette de 0,4 % (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","perimetre":"social","ratio":"marge_nette","etat":null,"cause":null},{"code":"grille_line","niveau":"modéré","texte":"Capitaux propres limités : 27,5 % du bilan (comptes au 31/12/2025).","source":"finances","le":"2025-12-31","url":"https://annuaire-entreprises.data.gouv.fr/donnees-financieres/000010025","perimetre":"social","ratio":"capitaux_propres","etat":null,"cause":null},{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure collective publiée au BODACC au 24/12/2026.","source":"bodacc","le":"2026-12-24","url":"https://annuaire-entreprises.data.gouv.fr/annonces/000010025","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"liquidite","nom":"Liquidité","valeur":128.0,"points":2,"maximum":4,"seuil":"alerte sous 140 %"},{"ratio":"marge_ebe","nom":"Marge d''EBE","valeur":6.446,"points":0,"maximum":2,"seuil":"alerte sous 5 %"},{"ratio":"marge_nette","nom":"Marge nette","valeur":0.4460431654676259,"points":1,"maximum":3,"seuil":"alerte sous 1 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":27.5,"points":1,"maximum":3,"seuil":"alerte sous 35 %"},{"ratio":"endettement","nom":"Endettement","valeur":38.5,"points":0,"maximum":1,"seuil":"alerte au-dessus de 130 %"}],"abattement":0,"holding":false},"manquantes":[]},"siren":"000010025","redaction":{"plume":"sans_objet","synthese":"","notes":{"registre":["Entreprise active, SAS, créée le 02/03/1998, siège à LILLE.","BODACC : aucune procédure collective publiée.","Activité : Carton ondulé et emballages en papier. Effectif : 20 à 49 salariés en 2024.","Direction : DIRIGEANT FICTIF (Président de SAS)."],"finances":["Comptes sociaux au 31/12/2025 : chiffre d''affaires de 2,78 M€, résultat net de 12,4 k€.","Chiffre d''affaires en baisse de 2,5 % entre 2024 et 2025 (comptes sociaux).","Ratios des comptes sociaux au 31/12/2025 : marge d''EBE de 6,4 %, liquidité de 128 %, capitaux propres à 27,5 % du bilan, endettement de 38,5 %."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":false,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}},"debut":"2026-12-24","lues":{"registre":"2026-12-24","bodacc":"2026-12-24","finances":"2026-12-24","gels":"2026-12-24"},"vues":[],"passage":null,"aveugle_dit_le":null,"registre_due_on":null}', false, 1798082367.190895, false);
INSERT INTO public.veilles VALUES ('veille-7468015ff274fd88a6e7326452481b2c', 'slack', 'slack:T0FICTIF', '', '{"plateforme":"slack","equipe":"T0FICTIF","canal":"C00000102","fil":"1798687174.000105","prive":false,"adresse":""}', 'U00000001', 'Acheteur A', 'NO:100000024', 'ZORVIK FJORD AS', 'faible', 'faible', '2026-12-24', '{"dossier":{"saisie":"NO 100000024","etabli_le":"2026-12-24T04:19:34.427449+01:00","faits":{"registre":{"etat":"indisponible","cause":"non_demande"},"bodacc":{"etat":"indisponible","cause":"non_demande"},"finances":{"etat":"indisponible","cause":"non_demande"},"gels":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ZORVIK FJORD AS","Leder Fiktiv"],"siren_cherche":null,"correspondances":[]},"url":"https://gels-avoirs.dgtresor.gouv.fr/","consulte_le":"2026-12-24T04:19:25.195729+01:00"},"ofac":{"etat":"trouve","valeur":{"liste_du":"2026-12-24","noms_cherches":["ZORVIK FJORD AS","Leder Fiktiv"],"siren_cherche":null,"correspondances":[]},"url":"https://sanctionssearch.ofac.treas.gov/","consulte_le":"2026-12-24T04:19:25.592567+01:00"},"uk":{"etat":"trouve","valeur":{"liste_du":"2026-12-25","noms_cherches":["ZORVIK FJORD AS","Leder Fiktiv"],"siren_cherche":null,"correspondances":[]},"url":"https://search-uk-sanctions-list.service.gov.uk/","consulte_le":"2026-12-24T04:19:25.793648+01:00"},"presse":{"etat":"absent","url":"https://www.gdeltproject.org/","consulte_le":"2026-12-24T04:19:34.404938+01:00"},"gleif":{"etat":"absent","url":"https://search.gleif.org/","consulte_le":"2026-12-24T04:19:34.414674+01:00"},"etablissement":null,"etranger":{"id":{"scheme":"NO","value":"100000024"},"pays":"NO","nom":null,"numero":"100000024","tva":null,"lei":null,"registre":{"nom":"Brønnøysundregistrene","site":"https://virksomhet.brreg.no/","licence":"NLOD 2.0","coverage":["insolvabilite","dirigeants","comptes"],"limite":"Le registre ne donne pas les comptes des banques ni des assureurs.","setting":""},"has_reader":true,"record_key":"NO:100000024"},"registre_etranger":{"etat":"trouve","valeur":{"pays":"NO","nom":"ZORVIK FJORD AS","autres_noms":[],"numero":"100000024","tva":null,"lei":null,"forme":"AS","adresse":"Eksempelveien 1, BERGEN","ville":"BERGEN","creee_le":"2004-03-15","effectif":64,"statut":"active","statut_publie":null,"statut_le":null,"procedures":[],"dirigeants":[{"nom":"Fiktiv","prenoms":"Leder","qualite":"Directeur général","personne_morale":false,"siren":null,"naissance":null}],"comptes_dus_le":null,"derniers_comptes":null},"url":"https://virksomhet.brreg.no/nb/oppslag/enheter/100000024","consulte_le":"2026-12-24T04:19:34.319959+01:00"},"lei":{"etat":"indisponible","cause":"non_demande"},"vies":{"etat":"indisponible","cause":"non_demande"},"comptes_etrangers":{"etat":"trouve","valeur":[{"cloture":"2025-12-31","devise":"NOK","chiffre_d_affaires":200000000,"resultat_net":15000000,"capitaux_propres":90000000,"total_bilan":200000000,"dettes":110000000,"actif_circulant":null,"dettes_court_terme":null}],"url":"https://virksomhet.brreg.no/nb/oppslag/enheter/100000024","consulte_le":"2026-12-24T04:19:34.404484+01:00"}},"score":{"niveau":"faible","motifs":[{"code":"no_procedure","niveau":"faible","texte":"Aucune procédure d''insolvabilité en cours au 24/12/2026 (Brønnøysundregistrene).","source":"registre_etranger","le":"2026-12-24","url":"https://virksomhet.brreg.no/nb/oppslag/enheter/100000024","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"grille_total","niveau":"faible","texte":"Peu de signes de fragilité : capitaux propres à 45 % du bilan, marge nette de 7,5 % (0 point de risque, comptes au 31/12/2025).","source":"comptes_etrangers","le":"2025-12-31","url":"https://virksomhet.brreg.no/nb/oppslag/enheter/100000024","perimetre":null,"ratio":null,"etat":null,"cause":null},{"code":"no_gel","niveau":"faible","texte":"Aucune correspondance au registre des gels du 25/12/2026.","source":"gels","le":"2026-12-25","url":"https://gels-avoirs.dgtresor.gouv.fr/","perimetre":null,"ratio":null,"etat":null,"cause":null}],"version":"2","grille":{"cloture":"2025-12-31","perimetre":"social","lignes":[{"ratio":"marge_nette","nom":"Marge nette","valeur":7.5,"points":0,"maximum":3,"seuil":"alerte sous 1 %"},{"ratio":"capitaux_propres","nom":"Part des capitaux propres","valeur":45.0,"points":0,"maximum":3,"seuil":"alerte sous 35 %"}],"abattement":0,"holding":true},"manquantes":[]},"siren":null,"redaction":{"plume":"sans_modele","synthese":"","notes":{"registre":["Brønnøysundregistrene : entreprise active."],"finances":["Comptes au 31/12/2025 : CA 200 M NOK, résultat net 15 M NOK, capitaux propres 90 M NOK."],"reputation":["Registre national des gels du 25/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste OFAC du 24/12/2026 : aucune correspondance pour 2 noms recherchés.","Liste britannique du 25/12/2026 : aucune correspondance pour 2 noms recherchés."]},"empreinte":"","choices":null,"analysis":null,"headlines":{}},"remarques":[],"homonymes":[],"homonymes_etrangers":[],"etranger":true,"fictif":false,"usage":{"appels":0,"jetons_envoyes":0,"jetons_recus":0,"textes_refuses":0}},"debut":"2026-12-24","lues":{"registre_etranger":"2026-12-24","comptes_etrangers":"2026-12-24","gels":"2026-12-24"},"vues":[],"passage":null,"aveugle_dit_le":null,"registre_due_on":null}', true, 1798082374.741595, false);
SELECT pg_catalog.setval('public.demandes_rang_seq', 32, true);
SELECT pg_catalog.setval('public.echanges_rang_seq', 3, true);
SELECT pg_catalog.setval('public.journal_rang_seq', 37, true);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.achats
    ADD CONSTRAINT achats_pkey PRIMARY KEY (portefeuille, cle);
ALTER TABLE ONLY public.alertes
    ADD CONSTRAINT alertes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cles
    ADD CONSTRAINT cles_pkey PRIMARY KEY (nom);
ALTER TABLE ONLY public.comptes_transmis
    ADD CONSTRAINT comptes_transmis_pkey PRIMARY KEY (locataire, siren, canal, cloture);
ALTER TABLE ONLY public.compteurs
    ADD CONSTRAINT compteurs_pkey PRIMARY KEY (locataire);
ALTER TABLE ONLY public.creneaux
    ADD CONSTRAINT creneaux_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (locataire, cle);
ALTER TABLE ONLY public.demandes
    ADD CONSTRAINT demandes_id_key UNIQUE (id);
ALTER TABLE ONLY public.demandes
    ADD CONSTRAINT demandes_pkey PRIMARY KEY (rang);
ALTER TABLE ONLY public.demandes
    ADD CONSTRAINT demandes_verrou_key UNIQUE (verrou);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dossiers
    ADD CONSTRAINT dossiers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.echanges
    ADD CONSTRAINT echanges_id_key UNIQUE (id);
ALTER TABLE ONLY public.echanges
    ADD CONSTRAINT echanges_pkey PRIMARY KEY (rang);
ALTER TABLE ONLY public.executeurs
    ADD CONSTRAINT executeurs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.fichiers
    ADD CONSTRAINT fichiers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.fils
    ADD CONSTRAINT fils_pkey PRIMARY KEY (conversation);
ALTER TABLE ONLY public.fournisseur_version
    ADD CONSTRAINT fournisseur_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.ibans
    ADD CONSTRAINT ibans_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.identifiants
    ADD CONSTRAINT identifiants_pkey PRIMARY KEY (locataire, cle);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_id_key UNIQUE (id);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (rang);
ALTER TABLE ONLY public.lignes
    ADD CONSTRAINT lignes_pkey PRIMARY KEY (portefeuille, rang);
ALTER TABLE ONLY public.portefeuilles
    ADD CONSTRAINT portefeuilles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rappels
    ADD CONSTRAINT rappels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sent_messages
    ADD CONSTRAINT sent_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sommaire
    ADD CONSTRAINT sommaire_pkey PRIMARY KEY (locataire, portee, siren);
ALTER TABLE ONLY public.suivis
    ADD CONSTRAINT suivis_pkey PRIMARY KEY (portefeuille, veille);
ALTER TABLE ONLY public.termes
    ADD CONSTRAINT termes_pkey PRIMARY KEY (locataire, portee, siren, terme);
ALTER TABLE ONLY public.validations
    ADD CONSTRAINT validations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.veilles
    ADD CONSTRAINT veilles_pkey PRIMARY KEY (id);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX achats_locataire_portee ON public.achats USING btree (locataire, portee);
CREATE INDEX achats_siren ON public.achats USING btree (siren);
CREATE INDEX alertes_endroit ON public.alertes USING btree (endroit);
CREATE INDEX demandes_auteur_le ON public.demandes USING btree (auteur, le);
CREATE INDEX demandes_conversation_etat ON public.demandes USING btree (conversation, etat);
CREATE INDEX demandes_etat ON public.demandes USING btree (etat);
CREATE INDEX documents_siren ON public.documents USING btree (siren);
CREATE INDEX dossiers_carte ON public.dossiers USING btree (carte);
CREATE INDEX dossiers_locataire_empreinte ON public.dossiers USING btree (locataire, empreinte);
CREATE INDEX dossiers_locataire_portee_le ON public.dossiers USING btree (locataire, portee, le);
CREATE INDEX dossiers_siren ON public.dossiers USING btree (siren);
CREATE INDEX echanges_conversation_rang ON public.echanges USING btree (conversation, rang);
CREATE INDEX ibans_siren ON public.ibans USING btree (siren);
CREATE INDEX identifiants_locataire_siren ON public.identifiants USING btree (locataire, siren);
CREATE INDEX journal_locataire_le ON public.journal USING btree (locataire, le);
CREATE INDEX journal_siren ON public.journal USING btree (siren);
CREATE INDEX rappels_locataire_genre_echeance ON public.rappels USING btree (locataire, genre, echeance);
CREATE INDEX rappels_prochain ON public.rappels USING btree (prochain);
CREATE INDEX rappels_siren ON public.rappels USING btree (siren);
CREATE INDEX sommaire_locataire_portee_niveau_depense_le ON public.sommaire USING btree (locataire, portee, niveau, depense, le);
CREATE INDEX sommaire_siren ON public.sommaire USING btree (siren);
CREATE INDEX suivis_veille ON public.suivis USING btree (veille);
CREATE INDEX termes_locataire_portee_niveau_terme ON public.termes USING btree (locataire, portee, niveau, terme);
CREATE INDEX validations_locataire_remplacee_degrade ON public.validations USING btree (locataire, remplacee, degrade);
CREATE INDEX validations_locataire_remplacee_destinataire_decision_le ON public.validations USING btree (locataire, remplacee, destinataire, decision, le);
CREATE INDEX validations_locataire_remplacee_revue ON public.validations USING btree (locataire, remplacee, revue);
CREATE INDEX validations_siren_locataire_remplacee ON public.validations USING btree (siren, locataire, remplacee);
CREATE INDEX veilles_locataire_portee_id_verifiee ON public.veilles USING btree (locataire, portee, id, verifiee);
CREATE INDEX veilles_locataire_portee_nommee_le ON public.veilles USING btree (locataire, portee, nommee, le);
CREATE INDEX veilles_siren ON public.veilles USING btree (siren);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.suivis
    ADD CONSTRAINT suivis_veille_fkey FOREIGN KEY (veille) REFERENCES public.veilles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.termes
    ADD CONSTRAINT termes_locataire_portee_siren_fkey FOREIGN KEY (locataire, portee, siren) REFERENCES public.sommaire(locataire, portee, siren) ON DELETE CASCADE;
